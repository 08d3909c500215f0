// Chooses the screen: the home page, or the game whose code is in the address.

import { Refusal, ask, oneAtATime } from "../shared/api.js";
import { byId, fieldOf, formById, setText, showDiagnostics, showScreen } from "../shared/dom.js";
import { acceptDrops } from "../shared/files.js";
import { setUpFrame } from "../shared/frame.js";
import { keepToken, tokenOf } from "../shared/games.js";
import { goTo, recall, remember } from "../shared/memory.js";
import { connect } from "./connection.js";
import { GameScreen } from "./game.js";
import { refuseCode, showHome, takeFiles } from "./home.js";
import { showLobby } from "./lobby.js";
import { missingKeyText, projectorKey, putKeyAway } from "./projector.js";
import { isAlone } from "./protocol.js";
import { listGame } from "./records.js";
import { mazeText } from "./words.js";

/** @import { Send, State } from "./protocol.js" */

const query = new URLSearchParams(location.search);
let isScreen = query.get("view") === "projector";
/** @type {Send} */
let send = () => {};
const game = new GameScreen((message) => send(message));

/**
 * @param {string} code
 * @param {string[]} warnings
 */
function enter(code, warnings = []) {
  goTo(`/?game=${code}`);
  scrollTo(0, 0);
  showDiagnostics("warnings", warnings.join("\n"));
  byId("notice").hidden = warnings.length === 0;
  visit(code);
}

/**
 * Goes back to the code field, from a game that cannot be played.
 * @param {string} code
 * @param {string} why
 */
function turnAway(code, why) {
  listGame(code);
  history.replaceState(history.state, "", "/");
  isScreen = false;
  document.body.classList.remove("projector");
  for (const id of ["connection", "game-code", "abandon"]) byId(id).hidden = true;
  game.forget();
  showHome(enter);
  refuseCode(code, why);
}

/**
 * @param {string} code
 * @param {object} request
 */
async function join(code, request) {
  keepToken(await ask(`/api/games/${code}/join`, request), isScreen);
  byId("join").hidden = true;
  await visit(code);
}

/** @param {string} code */
function askForName(code) {
  const form = formById("join-form");
  const name = fieldOf(form, "name");
  const joinOnce = oneAtATime(() =>
    join(code, { name: name.value }).catch((error) => showDiagnostics("join-error", error.message)),
  );
  showScreen("join");
  setText("join-code", code);
  name.value = recall("name") ?? "";
  name.focus();
  form.onsubmit = (event) => {
    event.preventDefault();
    remember("name", name.value);
    if (!tokenOf(code)) joinOnce();
  };
}

/** @param {State} state */
function takeNote(state) {
  document.body.classList.toggle("projector", isScreen || (state.host && state.seat === null));
  if (isScreen) {
    if (state.projector) putKeyAway(state.code);
    for (const id of ["lobby-no-key", "no-key"]) setText(id, missingKeyText(state));
    return;
  }
  const title = isAlone(state) ? mazeText(state) : `Game ${state.code}`;
  listGame(state.code, state.phase === "over" ? undefined : title);
}

/**
 * @param {string} code
 * @param {string} token
 */
function play(code, token) {
  /** @type {State | undefined} */
  let lobby;
  send = connect(
    { code, token, ...(isScreen && { key: projectorKey(code) }) },
    {
      online: (online) => (byId("connection").hidden = online),
      gone(why) {
        keepToken({ code, token: "" }, isScreen);
        turnAway(code, why);
      },
      message(message) {
        if (message.type === "pong") return;
        if (message.type === "state") {
          takeNote(message);
          lobby = message.phase === "lobby" ? message : undefined;
        }
        if (!lobby) return game.receive(message);
        if (message.type === "seats") lobby.seats = message.seats;
        if (message.type === "refused") lobby.starting = false;
        if (!(lobby.starting && isAlone(lobby)))
          showLobby(lobby, send, message.type === "refused" ? message.message : "");
      },
    },
  );
}

/** @param {string} code */
async function visit(code) {
  const token = tokenOf(code, isScreen);
  if (token) return play(code, token);
  try {
    await ask(`/api/games/${encodeURIComponent(code)}`);
    await (isScreen ? join(code, { name: "Projector", watch: true }) : askForName(code));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    turnAway(code, error.message);
  }
}

setUpFrame();
acceptDrops(() => !byId("home").hidden, takeFiles);
byId("dismiss").onclick = () => (byId("notice").hidden = true);
const code = query.get("game")?.trim().toUpperCase();
if (code) {
  visit(code);
} else {
  showHome(enter);
}
