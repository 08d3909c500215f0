// The part of the draft that the canvas shows.

import { Bounds } from "../shared/board/bounds.js";
import { inside } from "./draft.js";

/** @import { Point } from "../shared/compass.js" */
/** @import { Draft } from "./draft.js" */

const margin = 8; // CSS pixels
const overshoot = 56; // CSS pixels, so that no square has to stay under a button
const largestScale = 120; // CSS pixels to a square

export class View {
  width = 1;
  height = 1;
  /** 1 shows the whole draft. */
  zoom = 1;
  /** @type {Point} */
  #centre = [0, 0];
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /**
   * A draft of another size is shown whole.
   * @param {Draft} draft
   */
  show(draft) {
    if (draft.width !== this.#draft.width || draft.height !== this.#draft.height) this.zoom = 1;
    this.#draft = draft;
  }

  get #fitting() {
    const { width, height } = this.#draft;
    const [across, down] = [this.width - 2 * margin, this.height - 2 * margin];
    return Math.max(0.1, Math.min(across / width, down / height, largestScale));
  }

  get canZoomIn() {
    return this.shot.scale < largestScale - 0.5;
  }

  get shot() {
    const scale = this.#fitting * this.zoom;
    /** @type {(wanted: number, squares: number, pixels: number) => number} */
    const held = (wanted, squares, pixels) => {
      const middle = (squares - 1) / 2;
      const reach = this.zoom === 1 ? 0 : squares / 2 + (overshoot - pixels / 2) / scale;
      const slack = Math.max(0, reach);
      return Math.max(middle - slack, Math.min(wanted, middle + slack));
    };
    return {
      x: held(this.#centre[0], this.#draft.width, this.width),
      y: held(this.#centre[1], this.#draft.height, this.height),
      scale,
    };
  }

  get bounds() {
    const { x, y, scale } = this.shot;
    return new Bounds().include([x, y], this.width / scale / 2, this.height / scale / 2);
  }

  /**
   * @param {Point} pixel From the canvas's corner
   * @returns {Point} In squares, whose centres are whole numbers
   */
  pointAt([left, top]) {
    const { x, y, scale } = this.shot;
    return [x + (left - this.width / 2) / scale, y + (top - this.height / 2) / scale];
  }

  /**
   * Zooms, and brings what was at one pixel to another.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
  move(factor, from = [this.width / 2, this.height / 2], to = from) {
    const [x, y] = this.pointAt(from);
    this.zoom = Math.max(1, Math.min(this.zoom * factor, largestScale / this.#fitting));
    const { scale } = this.shot;
    this.#centre = [x - (to[0] - this.width / 2) / scale, y - (to[1] - this.height / 2) / scale];
  }

  /** @param {Point} point */
  reveal(point) {
    if (!this.bounds.has(point, -1)) this.#centre = inside(this.#draft, point);
  }
}
