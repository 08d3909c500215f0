// The folder in 1.1/server was left by a server of that version when it was killed. games.json has
// what that version told each game's host after a restart.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { maze } from "../server/harness.js";
import { assertSubset } from "./1.0/subset.js";
import { pinnedJson, pinnedText, serverOnPinnedFolder } from "./stored.js";

const hosted = "JNDVN";

/** Connects with the tokens that were given out then. */
const reconnect = (server, code, member) =>
  server.connect({ code, token: pinnedJson(`server/${code}.json`).members[member].token });

test("every stored game is as it was left", async (t) => {
  const server = await serverOnPinnedFolder(t);
  for (const [code, state] of Object.entries(pinnedJson("games.json")))
    assertSubset(await (await reconnect(server, code, 0)).next("state"), state, code);
});

test("a hosted game goes on in its second round, with its seats and points", async (t) => {
  const server = await serverOnPinnedFolder(t);
  const people = [];
  for (let member = 0; member < 6; member++) people.push(await reconnect(server, hosted, member));
  const [host, , , , , late] = people;
  assertSubset(await Promise.all(people.map((person) => person.next(() => true))), [
    { type: "state", seat: 0, host: true },
    { type: "state", seat: 1, host: false },
    { type: "state", seat: 2, host: false },
    { type: "refused", code: "removed" },
    { type: "state", seat: null, host: false },
    { type: "state", seat: 3, host: false },
  ]);
  const results = async () =>
    (await server.ask(`/api/games/${hosted}/results.csv`, { token: host.identity.token })).text;
  const firstRound = pinnedText("results.csv");
  assert.equal(await results(), firstRound);

  for (const direction of "SSSEENNNN") {
    await sleep(100); // single moves are limited to 15 a second
    assert.equal((await late.move(direction)).type, "step");
  }
  host.send({ type: "end" });
  await host.next(({ phase }) => phase === "over");
  const lateTime = /(?<=^2,\d,"Late",)[\d.]+/m;
  assert.equal((await results()).replace(lateTime, "TIME"), firstRound + pinnedText("round-2.csv"));
});

test("a stored shape has every passage of its ID", async (t) => {
  const server = await serverOnPinnedFolder(t);
  const { maze: id, board } = await (await reconnect(server, "ZPQFK", 0)).next("state");
  const { places } = JSON.parse(maze(["convert", id, "--as", "json"]));
  const exitsOf = (cells, key) =>
    Object.fromEntries(cells.map((cell) => [cell.name, Object.keys(cell[key]).sort()]));
  assert.deepEqual(exitsOf(board.cells, "exits"), exitsOf(places, "links"));
});
