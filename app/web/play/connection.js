/** @import { Message, Send } from "./protocol.js" */

/** A link is asked for a sign of life after so many quiet seconds, and given up after these. */
const quietSeconds = { ping: 2, dead: 7 };
const finalRefusals = ["no-such-game", "wrong-token", "removed"];

/**
 * Stays connected to a game, coming back after any interruption.
 * @param {{code: string, token: string, key?: string}} identity
 * @param {{message: (message: Message) => void, online: (online: boolean) => void, gone: (why: string) => void}} on
 * @returns {Send}
 */
export function connect(identity, on) {
  /** @type {WebSocket | undefined} Nothing between tries */
  let socket;
  let failures = 0;
  // Counted in ticks and not by the clock, which goes on while a page in the background sleeps.
  let quiet = 0;

  /** @type {Send} */
  const send = (message) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };

  function close() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = undefined;
  }

  function reopen() {
    if (!socket) return;
    close();
    on.online(false);
    setTimeout(open, Math.min(2000, 200 * 2 ** failures++));
  }

  function open() {
    quiet = 0;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/socket`);
    socket.onopen = () => send({ type: "hello", ...identity });
    socket.onclose = reopen;
    socket.onmessage = (event) => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      quiet = 0;
      if (message.type === "refused" && finalRefusals.includes(message.code)) {
        close();
        return on.gone(message.message);
      }
      if (message.type === "state") {
        failures = 0;
        on.online(true);
      }
      on.message(message);
    };
  }

  setInterval(() => {
    if (++quiet === quietSeconds.ping) send({ type: "ping" });
    if (quiet >= quietSeconds.dead) reopen();
  }, 1000);
  addEventListener("offline", reopen);
  open();
  return send;
}
