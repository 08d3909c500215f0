// Paints the draft, and what the check has found, on the canvas.

import { penFor } from "../shared/board/camera.js";
import {
  addDisc,
  addLine,
  drawArrowhead,
  drawStar,
  drawText,
  drawToken,
  fill,
  stroke,
  themeColours,
} from "../shared/board/pen.js";
import { Rooms } from "../shared/board/rooms.js";
import { along, headingFrom, headings } from "../shared/compass.js";
import { jumpKey } from "./checker.js";
import { beside, linksOf, nameOf, pointOf, roomsOf } from "./draft.js";

/** @import { Pen } from "../shared/board/pen.js" */
/** @import { Jump, Sheet } from "../shared/board/terrain.js" */
/** @import { Point } from "../shared/compass.js" */
/** @import { Report, Severity } from "./checker.js" */
/** @import { Draft, Square } from "./draft.js" */
/** @import { View } from "./view.js" */

/** @type {(pen: Pen, square: Square) => void} */
function addSquare(pen, square) {
  const [x, y] = pointOf(square);
  pen.rect(x - 0.5, y - 0.5, 1, 1);
}

/** @type {(pen: Pen, alpha: number, draw: () => void) => void} */
function faintly(pen, alpha, draw) {
  pen.globalAlpha = alpha;
  draw();
  pen.globalAlpha = 1;
}

/** @type {(sheet: Sheet, draft: Draft) => void} */
function paintGrid({ pen, colours, scale }, { width, height }) {
  if (scale < 7) return;
  for (let x = 0; x <= width; x++) pen.rect(x - 0.5, -0.5, 0, height);
  for (let y = 0; y <= height; y++) pen.rect(-0.5, y - 0.5, width, 0);
  faintly(pen, 0.3, () => stroke(pen, colours.muted, 1 / scale));
}

/** @type {(sheet: Sheet, draft: Draft) => void} */
function paintTiles(sheet, draft) {
  const { pen, colours } = sheet;
  pen.rect(-0.5, -0.5, draft.width, draft.height);
  fill(pen, colours.floor);
  for (const [y, row] of draft.rows.entries())
    for (const run of row.matchAll(/#+/g)) pen.rect(run.index - 0.5, y - 0.5, run[0].length, 1);
  fill(pen, colours.wall);
  paintGrid(sheet, draft);
}

/** @type {(sheet: Sheet, from: Point, to: Point) => void} */
function paintDashedArrow({ pen, colours }, from, to) {
  const heading = headingFrom(from, to);
  const tip = along(to, heading, -0.25);
  pen.setLineDash([0.08, 0.1]);
  addLine(pen, [from, tip]);
  stroke(pen, colours.muted, 0.04);
  pen.setLineDash([]);
  drawArrowhead(pen, tip, heading, 0.2, colours.muted);
}

/**
 * The rooms look as they do in play. A crooked passage is a dashed arrow, and so is a jump until
 * the server has said of which kind it is.
 * @type {(sheet: Sheet, draft: Draft, report: Report) => void}
 */
function paintRooms(sheet, draft, { kinds }) {
  /** @type {Jump[]} */
  const jumps = [];
  /** @type {[Point, Point][]} */
  const arrows = [];
  const rooms = roomsOf(draft).map(([square, room]) => {
    const name = nameOf(draft, square);
    let exits = "";
    for (const [direction, to] of linksOf(room)) {
      if (to === beside(square, direction)) exits += direction;
      else arrows.push([along(pointOf(square), headings[direction], 0.45), pointOf(to)]);
    }
    if (room.jump !== undefined) {
      const kind = kinds.get(jumpKey(square, room.jump));
      if (kind) jumps.push({ from: name, to: nameOf(draft, room.jump), kind });
      else arrows.push([pointOf(square), pointOf(room.jump)]);
    }
    return { name, square: pointOf(square), exits, goal: false };
  });
  paintGrid(sheet, draft);
  const terrain = new Rooms();
  terrain.learn({ rooms, jumps });
  terrain.draw(sheet);
  for (const [from, to] of arrows) paintDashedArrow(sheet, from, to);
}

/** @type {(severity: Severity) => string} */
const colourFor = (severity) =>
  getComputedStyle(document.body).getPropertyValue(`--${severity}-mark`);

/** @type {(sheet: Sheet, report: Report) => void} */
function paintRegions({ pen, scale }, { findings }) {
  for (const { code, severity, places, region } of findings) {
    for (const square of region) addSquare(pen, square);
    faintly(pen, 0.3, () => fill(pen, colourFor(severity)));
    if (code !== "unreachable") continue;
    for (const [x, y] of places.map(pointOf)) {
      for (const shift of [-0.75, -0.25, 0.25, 0.75]) {
        const side = Math.sign(shift) / 2;
        pen.moveTo(x + side, y + shift - side);
        pen.lineTo(x + shift - side, y + side);
      }
    }
    faintly(pen, 0.55, () => stroke(pen, colourFor(severity), Math.max(0.03, 1 / scale)));
  }
}

/** @type {(sheet: Sheet, draft: Draft, report: Report) => void} */
function paintRoutes({ pen, colours, scale }, draft, { routes }) {
  for (const route of routes) {
    for (const [index, square] of route.entries()) {
      const isLanding = index > 1 && draft.rooms[route[index - 1]]?.jump === square;
      pen[index === 0 || isLanding ? "moveTo" : "lineTo"](...pointOf(square));
    }
  }
  const width = Math.max(draft.game === "race" ? 0.2 : 0.09, 2 / scale);
  faintly(pen, 0.65, () => stroke(pen, colours.route, width));
}

/** @type {(sheet: Sheet, draft: Draft) => void} */
function paintEnds({ pen, colours, scale }, { game, starts, goals }) {
  const radius = Math.max(game === "race" ? 0.38 : 0.22, 6 / scale);
  for (const goal of goals) drawStar(pen, pointOf(goal), radius * 1.3, colours.goal);
  for (const [seat, start] of starts.entries())
    drawToken(pen, seat, pointOf(start), radius, colours.floor);
}

/**
 * Each finding's letter, as in the list, on a corner of its places. Unfair starts show their moves.
 * @type {(sheet: Sheet, report: Report) => void}
 */
function paintBadges({ pen, colours, scale, view }, { findings, moves }) {
  const radius = Math.max(0.17, 9 / scale);
  /** @type {Map<Square, number>} */
  const taken = new Map();
  for (const [index, { code, severity, places }] of findings.entries()) {
    const isUnfair = code === "unfair-starts";
    const marked = isUnfair ? [...moves.keys()] : places.slice(0, code === "unreachable" ? 1 : 40);
    for (const square of marked) {
      const others = taken.get(square) ?? 0;
      taken.set(square, others + 1);
      const [x, y] = pointOf(square);
      const offset = Math.max(0.3, radius * 1.1);
      const text = isUnfair ? `${letterOf(index)} ${moves.get(square)}` : letterOf(index);
      const extra = radius * 0.33 * (text.length - 1);
      if (!view.has([x, y])) continue;
      /** @type {Point} */
      const centre = [
        Math.min(x + offset, view.right - radius - 2 * extra),
        Math.max(y - offset, view.top + radius) + others * 2 * radius,
      ];
      addLine(pen, [centre, [centre[0] + 2 * extra + 0.001, centre[1]]]);
      stroke(pen, colourFor(severity), 2 * radius);
      pen.save();
      pen.translate(centre[0] + extra, centre[1]);
      pen.scale(8 * radius, 8 * radius);
      drawText(pen, text, [0, 0], 0.16, colours.floor);
      pen.restore();
    }
  }
}

/** @param {number} index That of a finding. Numbers are the starts'. */
export const letterOf = (index) => String.fromCharCode(65 + index);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {{draft: Draft, report: Report, hasRoute: boolean, cursor?: Square, picked?: Square}} subject
 */
export function paint(canvas, view, { draft, report, hasRoute, cursor, picked }) {
  const pen = penFor(canvas, view, view.shot);
  const colours = themeColours();
  const sheet = { pen, colours, view: view.bounds, scale: view.shot.scale };
  if (draft.game === "race") paintTiles(sheet, draft);
  else paintRooms(sheet, draft, report);
  paintRegions(sheet, report);
  if (hasRoute) paintRoutes(sheet, draft, report);
  paintEnds(sheet, draft);
  paintBadges(sheet, report);
  if (picked !== undefined) {
    addDisc(pen, pointOf(picked), 0.32);
    stroke(pen, colours.snake, 0.07);
  }
  if (cursor === undefined) return;
  addSquare(pen, cursor);
  stroke(pen, colours.floor, 7 / sheet.scale);
  addSquare(pen, cursor);
  stroke(pen, colours.route, 3 / sheet.scale);
}
