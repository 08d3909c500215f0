// What each tool does to a draft, which it changes in place.

import { addEnd, directionTo, endOn, isWall, linksOf, roomOn, roomsOf, setTile } from "./draft.js";

/** @import { Draft, Game, Square } from "./draft.js" */

/**
 * @typedef {object} Spot Where a tap landed
 * @property {Square} square
 * @property {Square} [across] The square beyond the nearest side; a key has none
 * @property {boolean} [isAtSide] Whether it was nearer to that side than to the middle
 *
 * @typedef {object} Tool
 * @property {string} hint
 * @property {(draft: Draft, spot: Spot) => void} tap
 * @property {(draft: Draft, from: Square, to: Square) => void} [step] For each step of a drag
 * @property {(draft: Draft, from: Square, to: Square) => void} [span] For the two ends of a drag
 * @property {(draft: Draft, square: Square) => boolean} [picks] Whether a tap there begins a span, which the next ends
 * @property {boolean} [carriesEnds] Whether a drag from a start or a goal moves it
 */

/** @type {(draft: Draft, square: Square, tile: "#" | ".") => void} */
function paint(draft, square, tile) {
  if (!endOn(draft, square)) setTile(draft, square, tile);
}

/** @type {(tile: "#" | ".") => Tool["step"]} */
const painter = (tile) => (draft, from, to) => {
  paint(draft, from, tile);
  paint(draft, to, tile);
};

/**
 * Takes away those of these rooms that nothing is left of.
 * @param {Draft} draft
 * @param {Square[]} squares
 */
function sweep(draft, squares) {
  const used = new Set([...draft.starts, ...draft.goals]);
  for (const [square, room] of roomsOf(draft)) {
    const ways = [...Object.values(room.links), room.jump].filter((to) => to !== undefined);
    if (ways.length > 0 || room.name) used.add(square);
    for (const to of ways) used.add(to);
  }
  for (const square of squares) if (!used.has(square)) delete draft.rooms[square];
}

/** @type {(draft: Draft, from: Square, to: Square) => boolean} */
const leads = (draft, from, to) => draft.rooms[from]?.links[directionTo(from, to)] === to;

/** @type {(draft: Draft, from: Square, to: Square) => void} */
function openOneWay(draft, from, to) {
  roomOn(draft, from).links[directionTo(from, to)] = to;
  delete roomOn(draft, to).links[directionTo(to, from)];
}

/** @type {(draft: Draft, from: Square, to: Square) => void} */
function open(draft, from, to) {
  roomOn(draft, from).links[directionTo(from, to)] = to;
  roomOn(draft, to).links[directionTo(to, from)] = from;
}

/** @type {(draft: Draft, from: Square, to: Square) => void} */
function close(draft, from, to) {
  delete draft.rooms[from]?.links[directionTo(from, to)];
  delete draft.rooms[to]?.links[directionTo(to, from)];
  sweep(draft, [from, to]);
}

/** @type {(draft: Draft, square: Square) => void} */
function removeJump(draft, square) {
  const to = draft.rooms[square]?.jump;
  if (to === undefined) return;
  delete draft.rooms[square].jump;
  sweep(draft, [square, to]);
}

/**
 * Takes rooms away, with all that leads into them.
 * @param {Draft} draft
 * @param {(square: Square) => boolean} isGone
 */
export function removeRooms(draft, isGone) {
  for (const [square, room] of roomsOf(draft)) {
    if (isGone(square)) delete draft.rooms[square];
    if (room.jump !== undefined && isGone(room.jump)) delete room.jump;
    for (const [direction, to] of linksOf(room)) if (isGone(to)) delete room.links[direction];
  }
}

/** @type {(draft: Draft, from: Square, to: Square) => void} */
export function moveEnd(draft, from, to) {
  const kind = endOn(draft, from);
  if (!kind || endOn(draft, to)) return;
  draft[kind] = draft[kind].filter((square) => square !== from);
  addEnd(draft, kind, to);
  sweep(draft, [from]);
}

/** @type {(kind: "starts" | "goals", noun: string) => Tool} */
const raceEnd = (kind, noun) => ({
  hint: `Tap to add a ${noun} or take one away. Drag one to move it.`,
  carriesEnds: true,
  tap(draft, { square }) {
    if (!endOn(draft, square)) addEnd(draft, kind, square);
    else draft[kind] = draft[kind].filter((end) => end !== square);
  },
});

/** @type {(kind: "starts" | "goals", noun: string) => Tool} */
const runnerEnd = (kind, noun) => ({
  hint: `Tap a square to put the ${noun} there, or drag it.`,
  carriesEnds: true,
  tap(draft, { square }) {
    if (endOn(draft, square)) return;
    const old = draft[kind].splice(0);
    addEnd(draft, kind, square);
    sweep(draft, old);
  },
});

/** @type {Record<Game, Record<string, Tool>>} By the values of the page's buttons */
export const tools = {
  race: {
    wall: {
      hint: "Drag to draw walls, or to move a start or goal. Tap a wall to open it.",
      carriesEnds: true,
      tap: (draft, { square }) => paint(draft, square, isWall(draft, square) ? "." : "#"),
      step: painter("#"),
    },
    erase: {
      hint: "Drag through walls to clear a path.",
      tap: (draft, { square }) => paint(draft, square, "."),
      step: painter("."),
    },
    start: raceEnd("starts", "start"),
    goal: raceEnd("goals", "goal"),
  },
  runner: {
    passage: {
      hint: "Drag to dig rooms and passages. Tap between two rooms to open or close.",
      tap(draft, { square, across }) {
        if (across === undefined) return void roomOn(draft, square);
        const isOpen = leads(draft, square, across) && leads(draft, across, square);
        (isOpen ? close : open)(draft, square, across);
      },
      step: open,
    },
    "one-way": {
      hint: "Drag the way that players may go. Tap an arrow to turn it round.",
      tap(draft, { square, across }) {
        if (across === undefined) return;
        const isSo = leads(draft, square, across) && !leads(draft, across, square);
        openOneWay(draft, isSo ? across : square, isSo ? square : across);
      },
      step: openOneWay,
    },
    jump: {
      hint: "Drag up for a ladder, or down for a snake. Tap where one begins to remove it.",
      picks: (draft, square) => draft.rooms[square]?.jump === undefined,
      tap: (draft, { square }) => removeJump(draft, square),
      span(draft, from, to) {
        if (from === to) return;
        removeJump(draft, from);
        roomOn(draft, to);
        roomOn(draft, from).jump = to;
      },
    },
    erase: {
      hint: "Tap a passage, a jump or a room to remove it, or drag along passages.",
      tap(draft, { square, across, isAtSide }) {
        if (across !== undefined && isAtSide) close(draft, square, across);
        else if (draft.rooms[square]?.jump !== undefined) removeJump(draft, square);
        else if (!endOn(draft, square)) removeRooms(draft, (room) => room === square);
      },
      step: close,
    },
    start: runnerEnd("starts", "start"),
    goal: runnerEnd("goals", "goal"),
  },
};
