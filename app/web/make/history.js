// The draft and its earlier states, which this browser keeps.

import { recallJson, rememberJson } from "../shared/memory.js";
import { blankDraft } from "./draft.js";

/** @import { Draft } from "./draft.js" */

export const storageKey = "drafts";
const mostStates = 300;
/** States are stored up to this many characters, but the draft and its neighbours always are. */
const storedLength = 500_000;

export class DraftHistory {
  /** @type {string[]} */
  #states;
  #at;

  constructor() {
    const fresh = { states: [JSON.stringify(blankDraft("race"))], at: 0 };
    const kept = recallJson(storageKey, fresh);
    ({ states: this.#states, at: this.#at } = kept.states?.[kept.at] ? kept : fresh);
  }

  /** @returns {Draft} A copy, to change freely */
  get draft() {
    return JSON.parse(this.#states[this.#at]);
  }

  /** @param {-1 | 1} way Back or forward */
  canGo(way) {
    return this.#at + way in this.#states;
  }

  /** @param {-1 | 1} way */
  go(way) {
    if (!this.canGo(way)) return;
    this.#at += way;
    this.#store();
  }

  /** @param {Draft} draft It is no step if it is the same as the last */
  add(draft) {
    const state = JSON.stringify(draft);
    if (state === this.#states[this.#at]) return;
    this.#states = [...this.#states.slice(0, this.#at + 1), state].slice(-mostStates);
    this.#at = this.#states.length - 1;
    this.#store();
  }

  #store() {
    const around = (/** @type {number} */ reach) =>
      this.#states.slice(Math.max(0, this.#at - reach), this.#at + reach + 1);
    let reach = 64;
    while (reach > 1 && around(reach).reduce((sum, { length }) => sum + length, 0) > storedLength)
      reach /= 2;
    rememberJson(storageKey, { states: around(reach), at: Math.min(this.#at, reach) });
  }
}
