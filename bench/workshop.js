// What a request costs beside its command, and what heavy requests cost live games.
// Usage: workshop.js MAZE_PHOTO

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Server, maze, program, upload } from "../tests/server/harness.js";
import { measure, report } from "./players.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function compareChecks() {
  const server = new Server();
  await server.start();
  try {
    const drawing = maze(["generate", "--size", "20x20", "--seed", "1"]);
    const file = join(server.data, "m.txt");
    writeFileSync(file, drawing);
    const [asked, run] = [[], []];
    while (asked.length < 101) {
      asked.push(
        await timed(async () => assert.ok((await server.ask("/api/check", upload(drawing))).ok)),
      );
      run.push(
        await timed(() =>
          once(spawn(program, ["check", "--json", file], { stdio: "ignore" }), "exit"),
        ),
      );
    }
    const [route, command] = [median(asked), median(run)];
    console.log(
      `\nA check of 41x41 tiles: ${route.toFixed(1)} ms by its route, ${command.toFixed(1)} ms by ` +
        `its command; ratio ${(route / command).toFixed(2)} (target 2)`,
    );
  } finally {
    await server.close();
  }
}

const photo = execFileSync(process.argv[2], ["4000", "3000", "30"], { maxBuffer: 1 << 26 });
// As bytes, so that no time of the players' own thread goes into encoding them.
const loads = Object.entries({
  solve: upload(photo),
  book: { count: 85, per_page: 1, seed: 1 }, // with its cover and answers, 100 pages or more
}).map(([route, keys]) => ({ route, body: Buffer.from(JSON.stringify(keys)), done: 0 }));

/** Keeps a photo and a book in work. */
const keepBusy = (server, isOver) =>
  Promise.all(
    loads.map(async (load) => {
      for (; !isOver(); load.done++) {
        const outgoing = request(`${server.url}/api/${load.route}`, { method: "POST" });
        const [response] = await once(outgoing.end(load.body), "response");
        assert.equal(response.statusCode, 200);
        await once(response.resume(), "end");
      }
    }),
  );

await compareChecks();
const [calm, busy] = [[], []];
for (let spell = 0; spell < 4; spell++) {
  calm.push(await measure());
  busy.push(await measure(program, keepBusy));
}
console.log(
  `Live games beside ${loads[0].done} photos of 12 megapixels and ${loads[1].done} books`,
);
const ratio = report("beside them", busy) / report("alone", calm);
console.log(`  ratio of 99th percentiles: ${ratio.toFixed(2)} (target 3)`);
