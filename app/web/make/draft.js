// The maze that is being drawn: plain data on a grid of squares. It knows no rule of play.

import { fourWays } from "../shared/compass.js";

/** @import { Direction, Point } from "../shared/compass.js" */

/**
 * @typedef {"race" | "runner"} Game
 * @typedef {number} Square As `squareAt` numbers them: in reading order, whatever the draft's size
 * @typedef {{links: Partial<Record<Direction, Square>>, jump?: Square, name?: string}} Room
 *
 * @typedef {object} Draft
 * @property {Game} game
 * @property {number} width
 * @property {number} height
 * @property {Square[]} starts In reading order, as the seats are
 * @property {Square[]} goals
 * @property {string[]} rows A race's tiles: `#` for a wall and `.` for a path
 * @property {Record<Square, Room>} rooms A runner's. Other squares are bare ground
 * @property {string} [prefix] If its rooms came with names of their own, this sets new ones apart
 */

/** The most squares to a side. */
export const longestSide = { race: 151, runner: 64 };

/** @type {(point: Point) => Square} */
export const squareAt = ([x, y]) => y * 1000 + x;

/** @type {(square: Square) => Point} */
export const pointOf = (square) => [square % 1000, Math.floor(square / 1000)];

/** @type {(draft: Draft, point: Point) => Point} The nearest point that is in the draft */
export const inside = ({ width, height }, [x, y]) => [
  Math.max(0, Math.min(x, width - 1)),
  Math.max(0, Math.min(y, height - 1)),
];

/** @type {(square: Square, direction: Direction) => Square} */
export const beside = (square, direction) =>
  square + squareAt(fourWays.find((way) => way.direction === direction)?.heading ?? [0, 0]);

/** @type {(from: Square, to: Square) => Direction} Of two squares that touch */
export const directionTo = (from, to) =>
  fourWays.find(({ direction }) => beside(from, direction) === to)?.direction ?? "N";

/** @type {(draft: Draft) => [Square, Room][]} In reading order */
export const roomsOf = (draft) =>
  Object.entries(draft.rooms).map(([square, room]) => [Number(square), room]);

/** @type {(room: Room) => [Direction, Square][]} */
export const linksOf = (room) => /** @type {[Direction, Square][]} */ (Object.entries(room.links));

/** @type {(draft: Draft, square: Square) => "starts" | "goals" | undefined} */
export const endOn = (draft, square) =>
  draft.starts.includes(square) ? "starts" : draft.goals.includes(square) ? "goals" : undefined;

/** @type {(draft: Draft, square: Square) => boolean} */
export function isWall(draft, square) {
  const [x, y] = pointOf(square);
  return draft.rows[y][x] === "#";
}

/** @type {(draft: Draft, square: Square, tile: "#" | ".") => void} */
export function setTile({ rows }, square, tile) {
  const [x, y] = pointOf(square);
  rows[y] = rows[y].slice(0, x) + tile + rows[y].slice(x + 1);
}

/** @type {(draft: Draft, square: Square) => Room} Makes it if it is not there */
export const roomOn = (draft, square) => (draft.rooms[square] ??= { links: {} });

/**
 * Adds a start or a goal, and clears the ground for it.
 * @param {Draft} draft
 * @param {"starts" | "goals"} kind
 * @param {Square} square
 */
export function addEnd(draft, kind, square) {
  if (draft.game === "race") setTile(draft, square, ".");
  else roomOn(draft, square);
  draft[kind] = [...new Set([...draft[kind], square])].sort((a, b) => a - b);
}

/** @type {(column: number) => string} A to Z, then AA */
const lettersOf = (column) =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** @type {(draft: {height: number}, square: Square) => string} With A1 at the bottom left */
export function boardName({ height }, square) {
  const [x, y] = pointOf(square);
  return lettersOf(x) + (height - y);
}

/**
 * What the server calls a square.
 * @param {Draft} draft
 * @param {Square} square
 */
export function nameOf(draft, square) {
  const [x, y] = pointOf(square);
  if (draft.game === "race") return `${y},${x}`;
  return draft.rooms[square]?.name ?? (draft.prefix ?? "") + boardName(draft, square);
}

/**
 * A start and a goal in opposite corners. A race has an outer wall, and is open or solid within it.
 * @param {Game} game
 * @param {"#" | "."} [filling]
 */
export function blankDraft(game, filling = ".") {
  const [width, height] = game === "race" ? [11, 11] : [6, 6];
  /** @type {Draft} */
  const draft = { game, width, height, starts: [], goals: [], rows: [], rooms: {} };
  if (game === "race") {
    const edge = "#".repeat(width);
    draft.rows = [edge, ...Array(height - 2).fill(`#${filling.repeat(width - 2)}#`), edge];
  }
  addEnd(draft, "starts", squareAt(game === "race" ? [1, 1] : [0, height - 1]));
  addEnd(draft, "goals", squareAt(game === "race" ? [width - 2, height - 2] : [width - 1, 0]));
  return draft;
}
