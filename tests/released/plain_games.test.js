// The games in 1.0/server/data were left by a server of that version when it was killed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { maze } from "../server/harness.js";
import { assertSubset } from "./1.0/subset.js";
import { pinnedJson, serverOnPinnedFolder } from "./stored.js";

const sortedBy = (key, list) => [...list].sort((a, b) => (a[key] < b[key] ? -1 : 1));

/** Connects everyone who had joined a game, with the tokens that they were given then. */
async function reconnect(server, code) {
  const clients = [];
  for (const { token } of pinnedJson(`../1.0/server/data/${code}.json`).members) {
    const client = await server.connect({ code, token });
    clients.push(Object.assign(client, { state: await client.next("state") }));
  }
  return clients;
}

/** Makes moves that must be taken, and returns the last step. */
async function walk(client, route) {
  let step;
  for (const direction of route) {
    step = await client.move(direction);
    assert.equal(step.type, "step", JSON.stringify(step));
  }
  return step;
}

const reach = (client, phase) => client.next((message) => message.phase === phase);

/** What `maze replay` makes of a finished game's save. */
const replay = async (server, code) =>
  JSON.parse(maze(["replay", "-", "--json"], (await server.ask(`/api/games/${code}/save`)).text));

test("a race goes on from the same turn, also after another restart", async (t) => {
  const server = await serverOnPinnedFolder(t, "../1.0/server/data");
  let [host, guest, watcher] = await reconnect(server, "FNBND");
  assertSubset(guest.state, {
    type: "state",
    code: "FNBND",
    round: 1,
    phase: "playing",
    game: "race",
    maze: "tiles.txt",
    seat: 1,
    host: false,
    seats: [{ name: "Host" }, { name: "Guest 1" }],
    turn: 1,
    players: [
      { at: [2, 0], moves: 2, status: "playing" },
      { at: [1, 2], moves: 1, status: "playing" },
    ],
    board: { rows: ["....", "##.E", "...."] },
  });
  assertSubset([host.state, watcher.state], [{ seat: 0, host: true }, { seat: null }]);
  await walk(guest, "E");

  await server.kill();
  await server.start();
  [host, guest, watcher] = await reconnect(server, "FNBND");
  await walk(host, "E");
  await walk(guest, "E");
  await walk(host, "S");
  await walk(guest, "N");
  assertSubset(await reach(watcher, "over"), { result: { winners: [0, 1] } });
  assertSubset(await replay(server, "FNBND"), { winners: [1, 2], moves: [4, 4] });
});

test("a runner goes on with what was discovered, and no more", async (t) => {
  const server = await serverOnPinnedFolder(t, "../1.0/server/data");
  const [player] = await reconnect(server, "JMJBH");
  assertSubset(player.state, {
    phase: "playing",
    game: "runner",
    hidden: true,
    maze: null,
    players: [{ at: "B3", moves: 3 }],
    trails: [["A1", "B1", "B2"]],
  });
  assertSubset(sortedBy("name", player.state.board.rooms), [
    { name: "A1", square: [0, 0], exits: "E", goal: false },
    { name: "B1", square: [1, 0], exits: "NW", goal: false },
    { name: "B2", square: [1, -1], exits: "NESW", goal: false },
    { name: "B3", square: [1, -2], exits: "NES", goal: false },
  ]);
  assertSubset(await walk(player, "EEESSWN"), {
    jumps: [{ from: "D2", to: "E5", kind: "ladder" }],
  });
  await walk(player, "ENESEN");
  const { maze, board, result } = await reach(player, "over");
  assertSubset([maze, board.rooms.length, result.winners], ["runner.txt", 48, [0]]);
  assertSubset(await replay(server, "JMJBH"), { winners: [1], moves: [16] });
});

test("a race in fog goes on, and so does its bot", async (t) => {
  const server = await serverOnPinnedFolder(t, "../1.0/server/data");
  const [player] = await reconnect(server, "STGMD");
  assertSubset(player.state, {
    hidden: true,
    maze: null,
    seats: [{ bot: null }, { bot: "wanderer" }],
    players: [{ at: [2, 0], moves: 2 }, { moves: 1 }],
  });
  await walk(player, "EEEEEESSEEEESSWWWWSSEEEESS");
  const { maze, result } = await reach(player, "over");
  assert.equal(maze, "M1-1FBX-A5CV-E18");
  assert.ok(result.winners.includes(0));
});

test("a lobby keeps its people, its bot and its rules", async (t) => {
  const server = await serverOnPinnedFolder(t, "../1.0/server/data");
  const [host, guest] = await reconnect(server, "VVMJF");
  assertSubset(guest.state, {
    phase: "lobby",
    live: true,
    seat: 1,
    seats: [{ name: "Host" }, { name: "Guest 1" }, { name: null, bot: null }, { bot: "perfect" }],
  });
  host.send({ type: "start" });
  const { seats, countdown } = await reach(guest, "playing");
  assertSubset(seats, [{ name: "Host" }, { name: "Guest 1" }, { bot: "perfect" }]);
  await sleep(countdown);
  assertSubset(await reach(guest, "over"), { result: { winners: [2] } });
});

test("a finished game gives its save, and a rematch", async (t) => {
  const server = await serverOnPinnedFolder(t, "../1.0/server/data");
  const [host] = await reconnect(server, "HPZZG");
  assertSubset(host.state, { phase: "over", result: { winners: [0] } });
  assertSubset(await replay(server, "HPZZG"), { winners: [1], moves: [3] });
  host.send({ type: "start" });
  assertSubset(await reach(host, "playing"), { round: 2, game: "runner" });
});
