// Keys, swipes and the on-screen arrows, all turned into directions.

import { byId } from "./dom.js";

/** @import { Direction } from "./protocol.js" */

/** @type {Record<string, Direction | undefined>} By position on the keyboard, whatever its layout */
const keys = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
  KeyW: "N",
  KeyD: "E",
  KeyS: "S",
  KeyA: "W",
};

const gap = 75; // milliseconds between moves, which keeps under the server's cap
const swipeLength = 26; // pixels for each move of a swipe

/**
 * Passes moves on at a steady pace. Held keys and long swipes repeat only when nothing is waiting.
 * @param {(direction: Direction) => void} move
 */
function paced(move) {
  /** @type {Direction[]} */
  const waiting = [];
  let isResting = false;
  function next() {
    const direction = waiting.shift();
    isResting = direction !== undefined;
    if (!direction) return;
    move(direction);
    setTimeout(next, gap);
  }
  return (/** @type {Direction} */ direction, isRepeat = false) => {
    if (isRepeat && isResting) return;
    waiting.push(direction);
    if (!isResting) next();
  };
}

/** @param {ReturnType<typeof paced>} push */
function listenToPad(push) {
  let timer = 0;
  for (const button of byId("pad").querySelectorAll("button")) {
    const direction = /** @type {Direction} */ (button.dataset.direction);
    if (!direction) continue;
    const repeat = () => {
      push(direction, true);
      timer = setTimeout(repeat, 130);
    };
    button.onpointerdown = () => {
      clearTimeout(timer);
      push(direction);
      timer = setTimeout(repeat, 320);
    };
    // A click without a pointer comes from a keyboard or a screen reader.
    button.onclick = (event) => {
      if (event.detail === 0) push(direction);
    };
    button.oncontextmenu = (event) => event.preventDefault();
  }
  for (const ending of ["pointerup", "pointercancel", "blur"])
    addEventListener(ending, () => clearTimeout(timer));
}

/** @param {ReturnType<typeof paced>} push */
function listenToSwipes(push) {
  const board = byId("board");
  /** @type {{x: number, y: number, direction?: Direction} | undefined} */
  let last;
  board.onpointerdown = ({ clientX: x, clientY: y, pointerId }) => {
    last = { x, y };
    board.setPointerCapture(pointerId);
  };
  board.onpointerup = board.onpointercancel = () => (last = undefined);
  board.onpointermove = ({ clientX: x, clientY: y }) => {
    if (!last) return;
    const [dx, dy] = [x - last.x, y - last.y];
    if (Math.hypot(dx, dy) < swipeLength) return;
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "E" : "W") : dy > 0 ? "S" : "N";
    push(direction, direction === last.direction);
    last = { x, y, direction };
  };
}

/** @param {(direction: Direction) => void} move */
export function listen(move) {
  const push = paced(move);
  addEventListener("keydown", (event) => {
    const direction = keys[event.code];
    if (!direction || byId("game").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    push(direction, event.repeat);
  });
  listenToPad(push);
  listenToSwipes(push);
}
