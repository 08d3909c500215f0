// Turns a player's presses into messages. Where a run ends is the server's to say.

import { angleBetween, byAngle, fourWays, headingFrom, headings } from "../shared/compass.js";

/** @import { Direction, Exit, Point } from "../shared/compass.js" */
/** @import { Send } from "./protocol.js" */
/** @typedef {{heading: Point, named?: Direction, isSingle: boolean}} Press */

const widestMiss = 56; // degrees between a press and the exit that it is taken to mean
const holdTime = 380; // milliseconds, after which a press is a hold
const pauseAtJunction = 140;

/**
 * The exit that a press means. A key that lies between two exits means neither.
 * @param {Exit[]} exits
 * @param {Press} press
 * @returns {Exit | undefined}
 */
function exitFor(exits, { heading, named }) {
  const exact = exits.find(({ direction }) => direction === named);
  const [best, next] = byAngle(exits, heading);
  const isInDoubt = named && next && next.angle - best.angle < 10;
  return exact ?? (best?.angle <= widestMiss && !isInDoubt ? best : undefined);
}

export class Steering {
  /** @type {Point} Of the latest press, for showing a bump */
  heading = [0, -1];
  /** @type {Press & {since: number} | undefined} */
  #held;
  #timer = 0;
  #send;
  #exits;

  /**
   * @param {Send} send
   * @param {() => Exit[] | undefined} exits Those of the player's place, if they can move now
   */
  constructor(send, exits) {
    this.#send = send;
    this.#exits = exits;
  }

  /**
   * @param {Direction | Point} way A key's direction, or a finger's heading
   * @param {boolean} isSingle Whether to make one step, and not a run
   */
  press(way, isSingle) {
    const press =
      typeof way === "string"
        ? { heading: headings[way], named: way, isSingle }
        : { heading: way, isSingle };
    const exits = this.#exits();
    this.release();
    if (!exits) return;
    this.#held = { ...press, since: performance.now() };
    // A press toward a wall is sent too: it ends a run, and the server may know better.
    const wall = press.named
      ? { direction: press.named, heading: press.heading }
      : byAngle(fourWays, press.heading)[0];
    this.#go(exitFor(exits, press) ?? wall, isSingle);
  }

  release() {
    this.#held = undefined;
    clearTimeout(this.#timer);
  }

  /**
   * The player has come to rest. A press that is still held goes on, but never back.
   * @param {Point} from
   * @param {Point} at
   */
  rest(from, at) {
    const held = this.#held;
    if (!held) return;
    const goOn = () => {
      const exit = exitFor(this.#exits() ?? [], held);
      if (exit && angleBetween(exit.heading, headingFrom(at, from)) > 5)
        this.#go(exit, held.isSingle);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      goOn,
      Math.max(pauseAtJunction, held.since + holdTime - performance.now()),
    );
  }

  /**
   * @param {Exit} exit
   * @param {boolean} isSingle
   */
  #go({ direction, heading }, isSingle) {
    this.heading = heading;
    this.#send({ type: isSingle ? "move" : "run", direction });
  }
}
