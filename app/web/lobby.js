import { byId, element, labelOf, setText, showScreen } from "./dom.js";

/**
 * @param {import("./protocol.js").State} state
 * @param {import("./protocol.js").Send} send
 * @param {string} refusal
 */
export function showLobby(state, send, refusal) {
  showScreen("lobby");
  byId("lobby").classList.toggle("guest", !state.host);
  setText("lobby-code", state.code);
  setText("lobby-link", state.link);
  byId("lobby-link").setAttribute("href", state.link);
  const qr = `/api/games/${state.code}/qr.svg`;
  if (byId("lobby-qr").getAttribute("src") !== qr) byId("lobby-qr").setAttribute("src", qr);
  byId("lobby-local").hidden = new URL(state.link).hostname !== "127.0.0.1";

  const kind =
    state.game === "runner" ? "Hidden rooms" : state.hidden ? "A race in the fog" : "A race";
  setText("lobby-title", `${kind}, ${state.live ? "live" : "in turns"}`);
  const taken = state.seats.flatMap(({ name, bot }, seat) => (name !== null || bot ? [seat] : []));
  byId("lobby-seats").replaceChildren(
    ...taken.map((seat) => element("li", "", ...labelOf(state.seats, seat, state.seat))),
  );

  const free = state.seats.length - taken.length;
  const seats =
    free === 0 ? "All seats are taken." : `${free} ${free === 1 ? "seat is" : "seats are"} free.`;
  const role = state.host
    ? "Start when everyone is in."
    : `${state.seat === null ? "You will watch. " : ""}The host starts the game.`;
  setText("lobby-note", refusal || `${seats} ${role}`);
  byId("start").hidden = !state.host;
  byId("start").onclick = () => send({ type: "start" });
}
