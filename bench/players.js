// 200 players in 50 live games, each making 10 moves a second for 5 seconds, on loopback.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../tests/server/harness.js";

export const games = 50;
export const seats = 4;
const movesEach = 50;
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

/**
 * One spell of play, on a server of its own.
 * @param {string} [program]
 * @param {(server: Server, isOver: () => boolean) => Promise<unknown>} [meanwhile]
 */
export async function measure(program, meanwhile) {
  const server = new Server(program);
  await server.start();
  try {
    const clients = [];
    while (clients.length < games * seats)
      clients.push(...(await server.game({ level: 3, live: true }, seats)));
    await sleep(clients.at(-1).state.countdown);
    const delays = [];
    let isOver = false;
    const other = meanwhile?.(server, () => isOver);
    await Promise.all(clients.map((client) => play(client, delays)));
    isOver = true;
    await other;
    // A move that is only late is not lost.
    const total = clients.length * movesEach;
    for (let waits = 0; waits < 50 && delays.length < total; waits++) await sleep(100);
    const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
    const peak = Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1000;
    return { delays: [...delays], peak, lost: total - delays.length };
  } finally {
    await server.close();
  }
}

/** Prints the figures of one program's spells, and returns their 99th percentile. */
export function report(name, spells) {
  const delays = spells.flatMap((spell) => spell.delays).sort((a, b) => a - b);
  const percentile = (share) => delays[Math.floor(share * (delays.length - 1))];
  const lost = spells.reduce((sum, spell) => sum + spell.lost, 0);
  const peak = Math.max(...spells.map((spell) => spell.peak));
  console.log(
    `  ${name}: move to reply, median ${percentile(0.5).toFixed(2)} ms, 99th percentile ` +
      `${percentile(0.99).toFixed(2)} ms; ${lost} of ${delays.length + lost} moves lost; ` +
      `peak memory ${peak.toFixed(1)} MB`,
  );
  if (lost > 0) process.exitCode = 1;
  return percentile(0.99);
}
