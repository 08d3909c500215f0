// What the server has told of the maze, arranged for drawing. It holds no rules.

import { directions, steps } from "./protocol.js";

/** @import { Board, Direction, Jump, Place, Point, Room } from "./protocol.js" */

/**
 * @param {number} x
 * @param {number} y
 */
const keyOf = (x, y) => x * 400_000 + y;

export class World {
  /** @type {Map<number, string>} `#` for a wall, `.` for an open tile and `E` for a goal */
  #tiles = new Map();
  /** @type {Map<number, Room>} */
  #squares = new Map();
  /** @type {Map<string, Room>} */
  rooms = new Map();
  /** @type {Map<string, Jump>} By the room that it begins in */
  jumps = new Map();
  bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  /** @param {Board} board */
  learn({ rows = [], tiles = [], rooms, jumps }) {
    this.#learnRows(rows);
    for (const [x, y, letter] of tiles) this.#addTile(x, y, letter);
    for (const room of rooms) {
      this.rooms.set(room.name, room);
      if (room.square) this.#squares.set(keyOf(...room.square), room);
      this.#include(...(room.square ?? [0, 0]));
    }
    for (const jump of jumps) this.jumps.set(jump.from, jump);
  }

  /** @param {string[]} rows */
  #learnRows(rows) {
    // A maze without an outer wall gets one, as its edge blocks too.
    const hasOpenEdge = rows.some((row, y) =>
      (y === 0 || y === rows.length - 1 ? /[^#]/ : /^[^#]|[^#]$/).test(row),
    );
    const frame = hasOpenEdge ? 1 : 0;
    for (let y = -frame; y < rows.length + frame; y++) {
      for (let x = -frame; x < rows[0].length + frame; x++)
        this.#addTile(x, y, rows[y]?.[x] ?? "#");
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} letter
   */
  #addTile(x, y, letter) {
    this.#tiles.set(keyOf(x, y), letter);
    this.#include(x, y);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #include(x, y) {
    const { left, top, right, bottom } = this.bounds;
    this.bounds = {
      left: Math.min(left, x),
      top: Math.min(top, y),
      right: Math.max(right, x),
      bottom: Math.max(bottom, y),
    };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tile(x, y) {
    return this.#tiles.get(keyOf(x, y));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  roomAt(x, y) {
    return this.#squares.get(keyOf(x, y));
  }

  /** Rooms that fit no grid are shown one at a time. */
  get hasMap() {
    return this.rooms.size === 0 || this.#squares.size > 0;
  }

  /**
   * @param {Place} place
   * @returns {Point}
   */
  pointOf(place) {
    return typeof place === "string" ? (this.rooms.get(place)?.square ?? [0, 0]) : place;
  }

  /**
   * @param {Place} place
   * @returns {Direction[]}
   */
  openingsOf(place) {
    if (typeof place === "string")
      return directions.filter((direction) => this.rooms.get(place)?.exits?.includes(direction));
    return directions.filter(
      (direction) =>
        (this.tile(place[0] + steps[direction][0], place[1] + steps[direction][1]) ?? "#") !== "#",
    );
  }
}
