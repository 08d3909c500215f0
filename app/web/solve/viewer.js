// A picture that is moved and zoomed by fingers, mouse and keys.

import { distance } from "../shared/compass.js";
import { listenToWheel } from "../shared/controls/gestures.js";

/** @import { Point } from "../shared/compass.js" */

const tapSlop = 8; // pixels
const margin = 24; // so that a pin at the picture's edge can be reached

/** @type {Record<string, Point | undefined>} */
export const arrows = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Viewer {
  /** @type {((at: Point) => void) | undefined} In the picture's pixels */
  onTap;
  onMoved = () => {};
  /** CSS pixels to one of the picture's */
  scale = 1;
  /** @type {Point} */
  size = [1, 1];
  #zoom = 1;
  /** @type {Point} The point of the picture that is in the middle */
  #centre = [0, 0];
  #stage;
  #sheet;

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} sheet Inside it, and as large as the picture is shown
   */
  constructor(stage, sheet) {
    this.#stage = stage;
    this.#sheet = sheet;
    new ResizeObserver(() => this.#lay()).observe(stage);
    this.#listenToPointers();
    listenToWheel(stage, (factor, event) => this.zoomBy(factor, this.pointAt(event)));
    stage.onkeydown = (event) => this.#press(event);
  }

  /** @param {Point} size That of a new picture, which is shown whole */
  show(size) {
    this.size = size;
    this.#zoom = 1;
    this.#lay();
  }

  /**
   * @param {number} factor
   * @param {Point} about The point of the picture that stays where it is
   */
  zoomBy(factor, about = this.#centre) {
    const zoom = Math.max(1, Math.min(this.#zoom * factor, 24));
    const shrink = this.#zoom / zoom;
    const [x, y] = this.#centre;
    this.#centre = [about[0] + (x - about[0]) * shrink, about[1] + (y - about[1]) * shrink];
    this.#zoom = zoom;
    this.#lay();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return [(clientX - left) / this.scale, (clientY - top) / this.scale];
  }

  /**
   * Puts a child of the stage at a point of the picture.
   * @param {HTMLElement} child
   * @param {Point} point
   */
  place(child, [x, y]) {
    child.style.left = `${this.#stage.clientWidth / 2 + (x - this.#centre[0]) * this.scale}px`;
    child.style.top = `${this.#stage.clientHeight / 2 + (y - this.#centre[1]) * this.scale}px`;
  }

  /** @param {Point} by In CSS pixels */
  #slide([x, y]) {
    this.#centre = [this.#centre[0] - x / this.scale, this.#centre[1] - y / this.scale];
    this.#lay();
  }

  #lay() {
    const room = [this.#stage.clientWidth, this.#stage.clientHeight];
    if (room[0] === 0) return;
    const fitting = room.map((side, axis) => (side - 2 * margin) / this.size[axis]);
    this.scale = this.#zoom * Math.min(...fitting);
    // Once it is zoomed, any point can be brought to the middle.
    for (const axis of [0, 1]) {
      const side = this.size[axis];
      this.#centre[axis] =
        this.#zoom === 1 ? side / 2 : Math.max(0, Math.min(this.#centre[axis], side));
    }
    this.place(this.#sheet, [0, 0]);
    this.#sheet.style.width = `${this.size[0] * this.scale}px`;
    this.#sheet.style.height = `${this.size[1] * this.scale}px`;
    this.#sheet.classList.toggle("enlarged", this.scale > 3);
    this.onMoved();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = event.target === this.#stage && arrows[event.key];
    if (arrow) {
      if (this.#zoom === 1) this.zoomBy(1.1);
      const step = event.shiftKey ? -50 : -10;
      this.#slide([arrow[0] * step, arrow[1] * step]);
    } else if (["+", "=", "-"].includes(event.key)) {
      this.zoomBy(event.key === "-" ? 1 / 1.5 : 1.5);
    } else if (event.key === "Enter" && event.target === this.#stage) {
      this.onTap?.([...this.#centre]);
    } else {
      return;
    }
    event.preventDefault();
  }

  #listenToPointers() {
    const stage = this.#stage;
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    let isTap = false;
    stage.onpointerdown = (event) => {
      if (event.button !== 0 || event.target !== stage) return;
      stage.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
      isTap = fingers.size === 1;
    };
    stage.onpointermove = (event) => {
      const from = fingers.get(event.pointerId);
      /** @type {Point} */
      const to = [event.clientX, event.clientY];
      if (!from || (isTap && distance(from, to) < tapSlop)) return;
      isTap = false;
      const other = [...fingers.values()].find((finger) => finger !== from);
      fingers.set(event.pointerId, to);
      if (!other) return this.#slide([to[0] - from[0], to[1] - from[1]]);
      const pivot = this.pointAt({ clientX: other[0], clientY: other[1] });
      this.zoomBy((distance(other, to) || 1) / (distance(other, from) || 1), pivot);
    };
    stage.onpointerup = stage.onpointercancel = (event) => {
      if (fingers.delete(event.pointerId) && isTap && event.type === "pointerup")
        this.onTap?.(this.pointAt(event));
    };
  }
}
