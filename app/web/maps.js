// Draws the known part of a maze. Tile or room x, y has its centre at x, y.

import { directions, steps } from "./protocol.js";
import { addLine, drawArrowhead, drawJump, drawStar, drawText, fill, stroke } from "./shapes.js";

/** @import { Room } from "./protocol.js" */
/** @import { Colours, Pen } from "./shapes.js" */
/** @import { World } from "./world.js" */
/** @typedef {{pen: Pen, world: World, colours: Colours, view: World["bounds"], size: number}} Sheet `size` is a token's radius */

/**
 * @param {Sheet} sheet
 * @param {(x: number, y: number) => void} visit
 */
function forEachInView({ view, world: { bounds } }, visit) {
  for (let y = Math.max(view.top, bounds.top); y <= Math.min(view.bottom, bounds.bottom); y++) {
    for (let x = Math.max(view.left, bounds.left); x <= Math.min(view.right, bounds.right); x++)
      visit(x, y);
  }
}

/** @param {Sheet} sheet */
export function drawTileFloor(sheet) {
  const { pen, world, colours } = sheet;
  // The floor runs from centre to centre, so that it ends under the walls.
  forEachInView(sheet, (x, y) => {
    if (
      world.tile(x, y) &&
      world.tile(x + 1, y) &&
      world.tile(x, y + 1) &&
      world.tile(x + 1, y + 1)
    )
      pen.rect(x, y, 1, 1);
    if ((world.tile(x, y) ?? "#") !== "#") pen.rect(x - 0.5, y - 0.5, 1, 1);
  });
  fill(pen, colours.floor);
}

/**
 * Walls are lines through their tiles' centres, which leaves the paths wide.
 * @param {Sheet} sheet
 */
export function drawTileWalls(sheet) {
  const { pen, world, colours } = sheet;
  const isWall = (/** @type {number} */ x, /** @type {number} */ y) => world.tile(x, y) === "#";
  forEachInView(sheet, (x, y) => {
    if (isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1))
      pen.rect(x, y, 1, 1);
  });
  fill(pen, colours.wall);
  forEachInView(sheet, (x, y) => {
    if (!isWall(x, y)) return;
    addLine(pen, [
      [x, y],
      [x + (isWall(x + 1, y) ? 1 : 0.001), y],
    ]);
    if (isWall(x, y + 1))
      addLine(pen, [
        [x, y],
        [x, y + 1],
      ]);
  });
  stroke(pen, colours.wall, 0.42);
  forEachInView(sheet, (x, y) => {
    if (world.tile(x, y) === "E") drawStar(pen, [x, y], 1.2 * sheet.size, colours.goal);
  });
}

/** @param {Sheet} sheet */
export function drawRoomFloor(sheet) {
  forEachInView(sheet, (x, y) => {
    if (sheet.world.roomAt(x, y) || !sheet.world.hasMap) sheet.pen.rect(x - 0.5, y - 0.5, 1, 1);
  });
  fill(sheet.pen, sheet.colours.floor);
}

/**
 * A room's walls, with a door for each exit: an arrow if it is one way, a question mark if the
 * room beyond is unknown.
 * @param {Sheet} sheet
 * @param {Room} room
 */
export function drawRoom({ pen, world, colours }, room) {
  const [x, y] = room.square ?? [0, 0];
  if (room.goal) drawStar(pen, [x, y + 0.05], 0.28, colours.goal);
  drawText(pen, room.name, [x - (room.name.length <= 3 ? 0.27 : 0), y - 0.32], 0.17, colours.muted);
  if (room.exits === null) return;
  for (const [index, direction] of directions.entries()) {
    const [dx, dy] = steps[direction];
    const isOpen = room.exits.includes(direction);
    const beyond = world.roomAt(x + dx, y + dy);
    const opensBack = beyond?.exits?.includes(directions[index ^ 2]);
    for (const side of [-1, 1]) {
      const inner = isOpen || opensBack ? 0.41 * side : 0;
      addLine(pen, [
        [x + dx / 2 + (dy * side) / 2, y + dy / 2 + (dx * side) / 2],
        [x + dx / 2 + dy * inner, y + dy / 2 + dx * inner],
      ]);
    }
    stroke(pen, colours.wall, 0.07);
    if (isOpen && !beyond) drawText(pen, "?", [x + dx * 0.66, y + dy * 0.66], 0.24, colours.muted);
    if (isOpen && opensBack === false)
      drawArrowhead(pen, [x + dx / 2, y + dy / 2], [dx, dy], 0.18, colours.wall);
  }
}

/** @param {Sheet} sheet */
export function drawRooms(sheet) {
  const { pen, world, colours } = sheet;
  for (const { kind, from, to } of world.jumps.values())
    drawJump(pen, kind, world.pointOf(from), world.pointOf(to), colours);
  forEachInView(sheet, (x, y) => {
    const room = world.roomAt(x, y);
    if (room) drawRoom(sheet, room);
  });
}
