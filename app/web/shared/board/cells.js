// The terrain of a shaped maze: cells of any outline, about 1 across.

import { along, distance, eightWays, headingFrom } from "../compass.js";
import { Bounds } from "./bounds.js";
import { addLine, fill, stroke } from "./pen.js";

/** @import { Point } from "../compass.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Cell, Chart, Place, Sheet } from "./terrain.js" */

/** In a woven maze, the widths of a passage within its walls and with them. */
const passage = { inner: 0.6, outer: 0.8 };

/**
 * Goes on from one corner of an outline to the next. A curve is an arc around the origin.
 * @param {Pen} pen
 * @param {Cell["sides"]} sides
 * @param {number} index
 */
function addSide(pen, sides, index) {
  const [x, y, kind] = sides[index];
  const [toX, toY] = sides[(index + 1) % sides.length];
  if (!kind.includes("(")) return pen.lineTo(toX, toY);
  pen.arc(0, 0, Math.hypot(x, y), Math.atan2(y, x), Math.atan2(toY, toX), x * toY < y * toX);
}

export class Cells {
  /** @type {Map<string, Cell>} */
  #cells = new Map();
  #isWoven = false;
  bounds = new Bounds();
  /** @type {Point[]} */
  goals = [];
  scales = { least: 19, follow: 32, most: 110 };
  tokenRadius = 0.29;
  wallDistance = 0.45;
  hasMap = true;
  hasDiagonals = false;

  /** @param {Chart} chart */
  learn({ cells = [], woven = false }) {
    this.#isWoven ||= woven;
    for (const cell of cells) {
      if (cell.goal && !this.#cells.has(cell.name)) this.goals.push(cell.at);
      this.#cells.set(cell.name, cell);
      for (const [x, y] of cell.sides) this.bounds.include([x, y], 0.25);
      this.hasDiagonals ||=
        cell.sides.length !== 4 || cell.sides.some((side) => side[2].includes("("));
    }
  }

  /**
   * @param {Place} place
   * @returns {Point}
   */
  pointOf(place) {
    return this.#cells.get(String(place))?.at ?? [0, 0];
  }

  /** @param {Place} place */
  exitsOf(place) {
    const cell = this.#cells.get(String(place));
    return eightWays.flatMap(({ direction }) => {
      const to = cell?.exits[direction];
      return to ? [{ direction, heading: headingFrom(cell.at, to) }] : [];
    });
  }

  /**
   * @param {Place} _from
   * @param {Place} to
   */
  wayBetween(_from, to) {
    return [this.pointOf(to)];
  }

  /** @param {Sheet} sheet */
  draw(sheet) {
    const { pen, colours, view } = sheet;
    const shown = [...this.#cells.values()].filter(({ at }) => view.has(at, 2));
    if (this.#isWoven) return drawWoven(sheet, shown);
    for (const { sides } of shown) {
      pen.moveTo(sides[0][0], sides[0][1]);
      for (const index of sides.keys()) addSide(pen, sides, index);
    }
    fill(pen, colours.floor);
    for (const { sides } of shown) {
      for (const [index, [x, y, kind]] of sides.entries()) {
        if (!kind.includes("#")) continue;
        pen.moveTo(x, y);
        addSide(pen, sides, index);
      }
    }
    stroke(pen, colours.wall, 0.15);
  }
}

/**
 * Passages are narrower than their cells, so that one is seen to go under another.
 * @param {Sheet} sheet
 * @param {Cell[]} cells
 */
function drawWoven({ pen, colours }, cells) {
  const ways = cells.flatMap(({ at, exits }) =>
    Object.values(exits).map((to) => ({
      at,
      heading: headingFrom(at, to),
      length: distance(at, to),
    })),
  );
  // Each cell draws its half of a passage, and a tunnel as far as the wall of its bridge.
  for (const [colour, width] of /** @type {const} */ ([
    [colours.wall, passage.outer],
    [colours.floor, passage.inner],
  ])) {
    for (const { at } of cells) addLine(pen, [at, along(at, [1, 0], 0.001)]);
    stroke(pen, colour, width);
    pen.lineCap = "butt";
    for (const { at, heading, length } of ways)
      addLine(pen, [at, along(at, heading, length > 1.5 ? 1 - passage.outer / 2 : 0.52)]);
    stroke(pen, colour, width);
    pen.lineCap = "round";
  }
}
