// Turns taps and drags, from a finger, a mouse or the keys, into steps of the history.

import { endOn, pointOf, squareAt } from "./draft.js";
import { DraftHistory } from "./history.js";
import { moveEnd, tools } from "./tools.js";

/** @import { Draft, Square } from "./draft.js" */
/** @import { Spot, Tool } from "./tools.js" */

export class Editor {
  history = new DraftHistory();
  /** What is shown: the history's draft, with the drag that is under way. */
  draft = this.history.draft;
  /** @type {Square | undefined} Where a span begins, between its two taps */
  picked;
  #toolName = "";
  /** @type {{last: Square} | undefined} The drag that is under way */
  #drag;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get toolName() {
    const offered = tools[this.draft.game];
    return this.#toolName in offered ? this.#toolName : Object.keys(offered)[0];
  }

  set toolName(name) {
    this.#toolName = name;
    this.cancel();
  }

  get tool() {
    return tools[this.draft.game][this.toolName];
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.history.add(draft);
    this.cancel();
  }

  /** @param {-1 | 1} way Undo or redo */
  go(way) {
    this.history.go(way);
    this.cancel();
  }

  /** Drops whatever is half done. */
  cancel() {
    this.#drag = this.picked = undefined;
    this.draft = this.history.draft;
    this.#changed();
  }

  /**
   * @param {Spot} spot
   * @param {Tool} tool
   */
  tap(spot, tool = this.tool) {
    const { draft, picked } = this;
    if (picked === undefined && tool.picks?.(draft, spot.square)) {
      this.picked = spot.square;
      return this.#changed();
    }
    if (picked === undefined) tool.tap(draft, spot);
    else tool.span?.(draft, picked, spot.square);
    this.replace(draft);
  }

  /**
   * Begins a drag, or takes it further.
   * @param {Square} first Where it began
   * @param {Square} to
   * @param {Tool} tool
   */
  drag(first, to, tool = this.tool) {
    const drag = (this.#drag ??= { last: first });
    this.picked = undefined;
    const before = tool.carriesEnds || tool.span ? this.history.draft : this.draft;
    const span = tool.carriesEnds && endOn(before, first) ? moveEnd : tool.span;
    if (span) {
      span((this.draft = before), first, to);
    } else if (tool.step) {
      for (const square of stepsBetween(drag.last, to)) {
        tool.step(this.draft, drag.last, square);
        drag.last = square;
      }
    }
    this.#changed();
  }

  endDrag() {
    if (this.#drag) this.replace(this.draft);
  }
}

/**
 * The squares of a line, after its first. Each shares a side with the last, so a wall has no gaps.
 * @param {Square} from
 * @param {Square} to
 */
function* stepsBetween(from, to) {
  const [[left, top], [right, bottom]] = [pointOf(from), pointOf(to)];
  const [across, down] = [Math.abs(right - left), Math.abs(bottom - top)];
  for (let [x, y] = [0, 0]; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    yield squareAt([left + x * Math.sign(right - left), top + y * Math.sign(bottom - top)]);
  }
}
