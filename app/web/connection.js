import { remember, tokenKey } from "./memory.js";

/** @import { Message, Send } from "./protocol.js" */

/**
 * Creates or joins a game, keeps its token, and returns its code. Throws the server's refusal.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>}
 */
export async function enter(path, body) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server does not answer.");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  remember(tokenKey(reply.code), reply.token);
  return reply.code;
}

/**
 * Stays connected to a game, coming back after any interruption.
 * @param {{code: string, token: string}} identity
 * @param {{message: (message: Message) => void, online: (online: boolean) => void, gone: (why: string) => void}} on
 * @returns {Send}
 */
export function connect(identity, on) {
  /** @type {WebSocket} */
  let socket;
  let failures = 0;
  let unanswered = 0;

  function reopen() {
    clearTimeout(unanswered);
    unanswered = 0;
    socket.onclose = socket.onmessage = null;
    socket.close();
    on.online(false);
    setTimeout(open, Math.min(3000, 200 * 2 ** failures++));
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}/api/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...identity }));
    socket.onmessage = (event) => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      clearTimeout(unanswered);
      unanswered = 0;
      if (message.type === "refused" && ["no-such-game", "wrong-token"].includes(message.code)) {
        socket.onclose = null;
        on.gone(message.message);
        return;
      }
      if (message.type === "state") {
        failures = 0;
        on.online(true);
      }
      on.message(message);
    };
    socket.onclose = reopen;
  }

  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    // Every message gets a reply, so silence means a link that has died unnoticed.
    unanswered ||= setTimeout(reopen, 5000);
  };
}
