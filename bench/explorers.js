// How long one game waits while 39 explorers search an open field in another, on loopback.

import { setTimeout as sleep } from "node:timers/promises";
import { Server, smallRace, upload } from "../tests/server/harness.js";

const side = 315;
const rounds = 3000;

/**
 * The milliseconds that a bystander waits for each reply, in order, until `work` is done.
 * @param {import("../tests/server/harness.js").Client} bystander
 * @param {Promise<void>} work
 */
async function waitsDuring(bystander, work) {
  let done = false;
  const finished = work.finally(() => (done = true));
  const waits = [];
  while (!done) {
    const start = performance.now();
    await bystander.move("N");
    waits.push(performance.now() - start);
    await sleep(12);
  }
  await finished;
  return waits.sort((a, b) => a - b);
}

/**
 * Steps to and fro as fast as the server allows, so that the explorers never pause.
 * @param {import("../tests/server/harness.js").Client} person
 */
async function hurry(person) {
  for (let round = 0; round < rounds; round++) {
    const [reply] = await Promise.all([person.move("EW"[round % 2]), sleep(10)]);
    if (reply.type !== "step") throw new Error(reply.message);
  }
}

// The goal is walled in, so the explorers search on and on.
const rows = Array.from({ length: side }, () => Array(side).fill("X"));
rows[side >> 1][side >> 1] = "S";
[rows[0][0], rows[0][1], rows[1][0]] = ["E", "W", "W"];
const field = upload(rows.map((row) => row.join("")).join("\n"));

const server = new Server();
await server.start();
try {
  const [bystander] = await server.game(upload(smallRace), 1);
  const [person] = await server.game({ ...field, seats: 40, bots: Array(39).fill("explorer") }, 1);
  const waits = await waitsDuring(bystander, hurry(person));
  const at = (share) => waits[Math.floor(share * (waits.length - 1))].toFixed(1);
  console.log(`\nServer: beside 39 explorers in a ${side}x${side} field, for ${rounds} rounds`);
  console.log(
    `  another game waits: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms (target under 20), longest ${at(1)} ms`,
  );
} finally {
  await server.close();
}
