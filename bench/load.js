// 200 players in 50 live games, each making 10 moves a second for 20 seconds, on loopback.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../tests/server/harness.js";

const games = 50;
const seats = 4;
const movesEach = 200;
const gap = 100;

/**
 * Steps to and fro beside the start, so that every move is legal and no game ends.
 * @param {import("../tests/server/harness.js").Client} client
 * @param {number[]} delays Gains the milliseconds from each move to its step
 */
async function play(client, delays) {
  const { board, players, seat } = client.state;
  const [x, y] = players[seat].at;
  const ways = { NS: [0, -1], EW: [1, 0], SN: [0, 1], WE: [-1, 0] };
  const [way] = Object.entries(ways).find(([, [dx, dy]]) => board.rows[y + dy][x + dx] === ".");
  const sentAt = [];
  client.socket.removeAllListeners("message").on("message", (text) => {
    const { type, id } = JSON.parse(text);
    if (type === "step" && id !== undefined) delays.push(performance.now() - sentAt[id]);
  });
  const start = performance.now() + Math.random() * gap;
  for (let id = 0; id < movesEach; id++) {
    await sleep(start + id * gap - performance.now());
    sentAt[id] = performance.now();
    client.send({ type: "move", direction: way[id % 2], id });
  }
}

const server = new Server();
await server.start();
try {
  const clients = [];
  while (clients.length < games * seats)
    clients.push(...(await server.game({ level: 3, live: true }, seats)));
  await sleep(clients.at(-1).state.countdown);
  const delays = [];
  await Promise.all(clients.map((client) => play(client, delays)));
  await sleep(500);

  delays.sort((a, b) => a - b);
  const percentile = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(2);
  const peak =
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1]) /
    1000;
  const lost = clients.length * movesEach - delays.length;
  console.log(`\nServer: ${clients.length} players in ${games} games, ${delays.length} moves`);
  console.log(
    `  move to reply: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms (target under 20)`,
  );
  console.log(
    `  moves lost: ${lost} (target 0)\n  peak memory: ${peak.toFixed(1)} MB (target under 100)`,
  );
  process.exitCode = lost === 0 ? 0 : 1;
} finally {
  await server.close();
}
