// Drawing without a pointer: a cursor on the canvas, and the shortcuts of the whole room.

import { headings } from "../shared/compass.js";
import { inside, pointOf, squareAt } from "./draft.js";
import { tools } from "./tools.js";

/** @import { Point } from "../shared/compass.js" */
/** @import { Square } from "./draft.js" */
/** @import { Editor } from "./editor.js" */

/** @type {Record<string, Point | undefined>} */
const arrows = {
  ArrowUp: headings.N,
  ArrowRight: headings.E,
  ArrowDown: headings.S,
  ArrowLeft: headings.W,
};

export class Keyboard {
  /** @type {Square | undefined} */
  #cursor;
  /** @type {Square | undefined} Where the cursor was when Shift began a drag */
  #anchor;
  #editor;
  #moved;

  /**
   * @param {HTMLElement} canvas
   * @param {Editor} editor
   * @param {() => void} moved Hears that the cursor has moved or acted
   */
  constructor(canvas, editor, moved) {
    this.#editor = editor;
    this.#moved = moved;
    canvas.onkeydown = (event) => this.#press(event);
    canvas.onkeyup = (event) => event.key === "Shift" && this.#letGo();
    canvas.addEventListener("blur", () => this.#letGo());
    addEventListener("keydown", (event) => {
      const isTaken = document.querySelector("dialog[open]") || canvas.matches(":active");
      if (!isTaken) this.#shortcut(event);
    });
  }

  get cursor() {
    const { draft } = this.#editor;
    return squareAt(inside(draft, pointOf(this.#cursor ?? draft.starts[0] ?? 0)));
  }

  set cursor(square) {
    this.#cursor = square;
    this.#moved();
  }

  #letGo() {
    if (this.#anchor !== undefined) this.#editor.endDrag();
    this.#anchor = undefined;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const editor = this.#editor;
    const heading = arrows[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") editor.cancel();
    if (!heading || !event.shiftKey) this.#letGo();
    const from = this.cursor;
    let to = from;
    if (heading) {
      const [x, y] = pointOf(from);
      to = squareAt(inside(editor.draft, [x + heading[0], y + heading[1]]));
      if (event.shiftKey) editor.drag((this.#anchor ??= from), to);
    } else if (event.key === " " || event.key === "Enter") {
      editor.tap({ square: from });
    } else if (event.key === "Delete" || event.key === "Backspace") {
      editor.tap({ square: from }, tools[editor.draft.game].erase);
    } else {
      return;
    }
    event.preventDefault();
    this.cursor = to;
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const editor = this.#editor;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      this.#letGo();
      editor.go(key === "z" && !event.shiftKey ? -1 : 1);
    } else if (/^[1-9]$/.test(key) && !event.altKey) {
      editor.toolName = Object.keys(tools[editor.draft.game])[Number(key) - 1] ?? editor.toolName;
    }
  }
}
