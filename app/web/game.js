// The game's screen around the board: whose turn it is, the players, what happened, the result.

import { Board } from "./board.js";
import { byId, element, labelOf, nameOf, setText, showScreen } from "./dom.js";
import { listen } from "./input.js";

/** @import { Message, Result, Send, State, Step } from "./protocol.js" */

const directionWords = { N: "up", E: "right", S: "down", W: "left" };
const list = new Intl.ListFormat("en");

/** @param {State} state */
function plays({ seat, seats }) {
  return seat !== null && !seats[seat].bot;
}

/**
 * @param {State} state
 * @param {Result} result
 */
function resultText(state, { winners }) {
  if (winners.length === 0) return "Nobody can reach the goal any more.";
  const names = winners.map((seat) =>
    seat === state.seat && plays(state) ? "You" : nameOf(state.seats[seat]),
  );
  return winners.length === 1 ? `${names[0]} won!` : `${list.format(names)} share the win!`;
}

/** @param {State} state */
function statusText(state) {
  if (state.result) return resultText(state, state.result);
  const own = plays(state) ? state.players[state.seat ?? 0] : undefined;
  if (own?.status === "arrived") return "You have arrived! The round is played out.";
  if (own && own.status !== "playing") return "You can no longer reach the goal.";
  if (!state.winnable) return "This maze has no route, but you can explore it.";
  if (state.live || state.seats.length === 1)
    return own
      ? state.hidden
        ? "Explore, and find the star"
        : "Find the way to the star"
      : "You are watching";
  return own && state.turn === state.seat
    ? "Your turn"
    : `${nameOf(state.seats[state.turn])} to move`;
}

export class GameScreen {
  #board = new Board(/** @type {HTMLCanvasElement} */ (byId("board")));
  /** @type {State | undefined} */
  #state;
  #send;
  #toastTimer = 0;
  #countdownTimer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    listen((direction) => {
      if (this.#state?.phase === "playing") send({ type: "move", direction });
    });
    byId("abandon").onclick = () => {
      if (confirm("Give up this game, and start a new maze?"))
        send({ type: "start", abandon: true });
    };
    byId("rematch").onclick = () => send({ type: "start" });
    byId("harder").onclick = () => send({ type: "start", harder: true });
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "state") this.#begin(message);
    const state = this.#state;
    if (!state) return;
    if (message.type === "step") {
      this.#board.move(message);
      this.#tellJumps(state, message);
    }
    if (message.type === "seats") state.seats = message.seats;
    if (message.type === "state" || message.type === "seats") this.#listPlayers(state);
    // Bumping into a wall is plain to see, and is only said aloud.
    if (message.type === "refused" && message.code === "blocked")
      return setText("whereabouts", message.message);
    if (message.type === "refused" && message.code !== "over") return this.#toast(message.message);
    this.#update(state);
  }

  /** @param {State} state */
  #begin(state) {
    this.#state = state;
    showScreen("game");
    this.#board.show(state);
    setText("game-code", state.code);
    byId("game-code").hidden = false;
    this.#toast("");
    this.#countDown(state.countdown);
    byId("players").hidden = Boolean(state.result);
    byId("result").hidden = !state.result;
    byId("abandon").hidden = !state.host || Boolean(state.result);
    if (state.result) this.#showResult(state, state.result);
  }

  /** @param {number} left In milliseconds */
  #countDown(left) {
    clearTimeout(this.#countdownTimer);
    setText("countdown", left > 0 ? String(Math.ceil(left / 1000)) : "");
    const wait = left % 1000 || 1000;
    if (left > 0)
      this.#countdownTimer = setTimeout(
        () => (left > wait ? this.#countDown(left - wait) : this.#go()),
        wait,
      );
  }

  #go() {
    setText("countdown", "");
    this.#toast("Go!");
  }

  /** @param {string} text */
  #toast(text) {
    clearTimeout(this.#toastTimer);
    setText("toast", text);
    this.#toastTimer = setTimeout(() => setText("toast", ""), 1000 + 70 * text.length);
  }

  /**
   * @param {State} state
   * @param {Step} step
   */
  #tellJumps(state, { seat, jumps }) {
    if (jumps.length === 0) return;
    const taken = jumps.slice(0, 3).map(({ kind, to }) => `a ${kind} to ${to}`);
    this.#toast(
      `${seat === state.seat ? "You" : nameOf(state.seats[seat])} took ${taken.join(", then ")}${jumps.length > 3 ? ", and more" : ""}!`,
    );
  }

  /** @param {State} state */
  #listPlayers(state) {
    const rows = state.seats.map(({ name, bot, connected }, seat) => {
      const row = element(
        "li",
        seat === state.seat ? "own" : "",
        ...labelOf(state.seats, seat, state.seat),
        element("span", "aside"),
      );
      if (state.host && name !== null && !bot && !connected) {
        const button = element("button", "", "Hand to a bot");
        button.onclick = () => this.#send({ type: "bot", seat });
        row.append(button);
      }
      return row;
    });
    byId("players").replaceChildren(...rows);
  }

  /** @param {State} state */
  #update(state) {
    setText("status", statusText(state));
    byId("status").classList.toggle(
      "yours",
      !state.live && !state.result && state.turn === state.seat,
    );
    byId("pad").hidden = !plays(state) || Boolean(state.result);
    for (const [seat, row] of [...byId("players").children].entries()) {
      const { moves, status } = state.players[seat];
      const isAway = !state.seats[seat].connected && !state.seats[seat].bot;
      row.children[2].textContent = `${status === "playing" || status === "arrived" ? "" : "out · "}${isAway ? "away · " : ""}${moves}`;
      row.ariaCurrent = !state.live && state.turn === seat ? "true" : null;
    }

    const own = state.seat === null || state.result ? undefined : state.players[state.seat];
    if (!own?.at) return setText("whereabouts", "");
    const ways = list.format(
      this.#board.world.openingsOf(own.at).map((direction) => directionWords[direction]),
    );
    setText(
      "whereabouts",
      `Move ${own.moves}. ${typeof own.at === "string" ? `Room ${own.at}. ` : ""}Open: ${ways}.`,
    );
  }

  /**
   * @param {State} state
   * @param {Result} result
   */
  #showResult(state, { winners, ranking }) {
    const rows = ranking.map(({ seat, moves, shortest, left }) => {
      const figures = [moves, shortest ?? "–", left === 0 ? "★" : (left ?? "–")].map((figure) =>
        element("td", "", String(figure)),
      );
      return element(
        "tr",
        winners.includes(seat) ? "winner" : "",
        element("td", "", element("div", "", ...labelOf(state.seats, seat, null))),
        ...figures,
      );
    });
    byId("ranking").replaceChildren(...rows);
    byId("rematch").hidden = byId("harder").hidden = !state.host;
    byId("download").setAttribute("href", `/api/games/${state.code}/save`);
    setText(
      "maze-name",
      `The blue band is a shortest route through ${state.maze}.${state.host ? "" : " The host can start a rematch."}`,
    );
  }
}
