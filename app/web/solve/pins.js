// The marks on the picture: its two ends, which can be moved, and the places that might be ends.

import { distance } from "../shared/compass.js";
import { element } from "../shared/dom.js";
import { arrows } from "./viewer.js";

/** @import { Point } from "../shared/compass.js" */
/** @import { Viewer } from "./viewer.js" */
/** @typedef {"from" | "to"} End */

const keyPause = 500; // milliseconds without a key, after which a move is done

export class Pins {
  /** @type {Partial<Record<End, Point>>} In the picture's pixels */
  ends = {};
  /** @type {Point[]} */
  candidates = [];
  /** Called when a person has placed or moved an end. */
  onChosen = () => {};
  /** @type {Map<HTMLElement, Point>} */
  #others = new Map();
  #handles;
  #layer;
  #viewer;

  /**
   * @param {HTMLElement} layer
   * @param {Viewer} viewer
   */
  constructor(layer, viewer) {
    this.#layer = layer;
    this.#viewer = viewer;
    this.#handles = { from: this.#handle("from", "Start"), to: this.#handle("to", "Goal") };
    layer.append(this.#handles.from, this.#handles.to);
  }

  /** @returns {End | undefined} The end that the next tap places */
  get wanted() {
    return !this.ends.from ? "from" : !this.ends.to ? "to" : undefined;
  }

  /** @param {Point} point */
  choose(point) {
    if (!this.wanted) return;
    this.ends[this.wanted] = this.#inside(point);
    this.onChosen();
  }

  /**
   * Shows the ends, the candidates while an end is wanted, and any spots that are in doubt.
   * @param {Point[]} spots
   */
  show(spots = []) {
    const hadFocus = [...this.#others.keys()].some((pin) => pin.matches(":focus-visible"));
    for (const pin of this.#others.keys()) pin.remove();
    this.#others.clear();
    for (const [index, point] of this.wanted ? this.candidates.entries() : []) {
      if (this.ends.from && distance(point, this.ends.from) < 1) continue;
      const pin = element("button", "pin candidate", element("span", "", String(index + 1)));
      pin.ariaLabel = `Opening ${index + 1}`;
      pin.onclick = () => this.choose(point);
      this.#others.set(pin, point);
    }
    for (const spot of spots)
      this.#others.set(element("div", "pin spot button", element("span", "", "?")), spot);
    this.#layer.prepend(...this.#others.keys());
    this.lay();
    if (hadFocus) ([...this.#others.keys()][0] ?? this.#handles.to).focus();
  }

  lay() {
    for (const [pin, point] of this.#others) this.#viewer.place(pin, point);
    for (const end of /** @type {End[]} */ (["from", "to"])) {
      const point = this.ends[end];
      this.#handles[end].hidden = !point;
      if (!point) continue;
      this.#viewer.place(this.#handles[end], point);
      // The name goes on the side away from the maze, where it hides no route.
      this.#handles[end].classList.toggle("low", point[1] > this.#viewer.size[1] / 2);
    }
  }

  /** @type {(point: Point) => Point} */
  #inside = ([x, y]) => {
    const [width, height] = this.#viewer.size;
    return [Math.max(0, Math.min(x, width - 0.5)), Math.max(0, Math.min(y, height - 0.5))];
  };

  /**
   * @param {End} end
   * @param {string} name
   */
  #handle(end, name) {
    const pin = element("button", `pin ${end}`, element("span", "", name));
    pin.ariaLabel = `${name}. Arrow keys move it.`;
    const shift = (/** @type {number} */ dx, /** @type {number} */ dy) => {
      const [x, y] = this.ends[end] ?? [0, 0];
      this.ends[end] = this.#inside([x + dx / this.#viewer.scale, y + dy / this.#viewer.scale]);
      this.lay();
    };
    /** @type {PointerEvent | undefined} */
    let last;
    let hasMoved = false;
    pin.onpointerdown = (event) => {
      if (event.button !== 0) return;
      pin.setPointerCapture(event.pointerId);
      [last, hasMoved] = [event, false];
    };
    pin.onpointermove = (event) => {
      if (event.pointerId !== last?.pointerId) return;
      shift(event.clientX - last.clientX, event.clientY - last.clientY);
      [last, hasMoved] = [event, true];
    };
    pin.onpointerup = pin.onpointercancel = () => {
      if (last && hasMoved) this.onChosen();
      last = undefined;
    };
    let pause = 0;
    pin.onkeydown = (event) => {
      const arrow = arrows[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 30 : 6;
      shift(arrow[0] * step, arrow[1] * step);
      clearTimeout(pause);
      pause = setTimeout(() => this.onChosen(), keyPause);
    };
    return pin;
  }
}
