import { byId, setText } from "../shared/dom.js";
import { ownStanding } from "./protocol.js";
import { clockText } from "./words.js";

/** @import { State } from "./protocol.js" */

/** The countdown and the round's clock, which run on from the last state. */
export class RoundClock {
  #timer = 0;
  #opensAt = 0;

  get isCountingDown() {
    return performance.now() < this.#opensAt;
  }

  stop() {
    clearInterval(this.#timer);
  }

  /**
   * @param {State} state
   * @param {() => void} onGo
   */
  start(state, onGo) {
    this.stop();
    this.#opensAt = performance.now() + state.countdown;
    let wasWaiting = false;
    const show = () => {
      const sinceOpening = performance.now() - this.#opensAt;
      setText("countdown", sinceOpening < 0 ? String(Math.ceil(-sinceOpening / 1000)) : "");
      if (wasWaiting && sinceOpening >= 0) onGo();
      wasWaiting = sinceOpening < 0;
      this.#showTime(state, state.result ? 0 : Math.max(0, sinceOpening));
    };
    show();
    if (!state.result) this.#timer = setInterval(show, 100);
  }

  /**
   * @param {State} state
   * @param {number} since The state was sent
   */
  #showTime(state, since) {
    const arrival = ownStanding(state)?.time_ms ?? undefined;
    const time = arrival ?? state.clock_ms + since;
    const limit = arrival === undefined && !state.result ? state.time_limit_ms : null;
    setText("clock", clockText(limit ? limit - time + 999 : time));
    byId("clock").ariaLabel = limit ? "Time left" : "Time";
    byId("clock").classList.toggle("urgent", Boolean(limit && limit - time < 10_000));
  }
}
