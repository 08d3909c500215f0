// Chooses the screen: the home page, or the game whose code is in the address.

import { connect, enter } from "./connection.js";
import { byId, fieldOf, formById, setText, showScreen } from "./dom.js";
import { GameScreen } from "./game.js";
import { showHome } from "./home.js";
import { showLobby } from "./lobby.js";
import { recall, remember, tokenKey } from "./memory.js";

/** @import { State } from "./protocol.js" */

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (recall("theme") ?? (system.matches ? "dark" : "light")) === "dark";
  const apply = () => {
    document.documentElement.classList.toggle("dark", isDark());
    dispatchEvent(new Event("themechange"));
  };
  byId("theme").onclick = () => {
    remember("theme", isDark() ? "light" : "dark");
    apply();
  };
  system.onchange = apply;
  apply();
}

/**
 * @param {string} code
 * @param {string} why
 */
function askToJoin(code, why) {
  const form = formById("join-form");
  const name = fieldOf(form, "name");
  showScreen("join");
  setText("join-error", why);
  name.value = recall("name") ?? "";
  name.focus();
  form.onsubmit = (event) => {
    event.preventDefault();
    remember("name", name.value);
    enter(`/api/games/${encodeURIComponent(code)}/join`, { name: name.value }).then(
      visit,
      (error) => setText("join-error", error.message),
    );
  };
}

/** @type {import("./protocol.js").Send} */
let send = () => {};
const game = new GameScreen((message) => send(message));

/** @param {string} code */
function visit(code) {
  const token = recall(tokenKey(code));
  if (token === null) return askToJoin(code, "");
  /** @type {State | undefined} */
  let lobby;
  send = connect(
    { code, token },
    {
      online: (online) => (byId("connection").hidden = online),
      gone: (why) => askToJoin(code, why),
      message(message) {
        if (message.type === "state") lobby = message.phase === "lobby" ? message : undefined;
        if (!lobby) return game.receive(message);
        if (message.type === "seats") lobby.seats = message.seats;
        showLobby(lobby, send, message.type === "refused" ? message.message : "");
      },
    },
  );
}

setUpTheme();
onpopstate = () => location.reload();
const code = new URLSearchParams(location.search).get("game");
if (code) {
  visit(code.trim().toUpperCase());
} else {
  showHome((created) => {
    history.pushState(null, "", `/?game=${created}`);
    visit(created);
  });
}
