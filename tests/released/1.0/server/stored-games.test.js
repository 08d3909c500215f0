// The games in ./data were left by a server of this release when it was killed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertSubset } from "../subset.js";
import { Server, fixture, sortedBy } from "./client.js";

const restart = (t) => Server.forTest(t, { stored: fixture("server/data") });

/** Connects everyone who had joined a game, with the tokens that they were given then. */
async function reconnect(server, code) {
  const { members } = JSON.parse(readFileSync(fixture(`server/data/${code}.json`), "utf8"));
  const clients = [];
  for (const { token } of members) clients.push(await server.connect({ code, token }));
  return clients;
}

test("a race goes on from the same turn, also after another restart", async (t) => {
  const server = await restart(t);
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
  await guest.walk("E");

  await server.stop("SIGKILL");
  await server.start();
  [host, guest, watcher] = await reconnect(server, "FNBND");
  await host.walk("E");
  await guest.walk("E");
  await host.walk("S");
  await guest.walk("N");
  assertSubset(await watcher.phase("over"), { result: { winners: [0, 1] } });
  assertSubset(await server.replay("FNBND"), { winners: [1, 2], moves: [4, 4] });
});

test("a runner goes on with what was discovered, and no more", async (t) => {
  const server = await restart(t);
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
  assertSubset(await player.walk("EEESSWN"), { jumps: [{ from: "D2", to: "E5", kind: "ladder" }] });
  await player.walk("ENESEN");
  const { maze, board, result } = await player.phase("over");
  assertSubset([maze, board.rooms.length, result.winners], ["runner.txt", 48, [0]]);
  assertSubset(await server.replay("JMJBH"), { winners: [1], moves: [16] });
});

test("a race in fog goes on, and so does its bot", async (t) => {
  const server = await restart(t);
  const [player] = await reconnect(server, "STGMD");
  assertSubset(player.state, {
    hidden: true,
    maze: null,
    seats: [{ bot: null }, { bot: "wanderer" }],
    players: [{ at: [2, 0], moves: 2 }, { moves: 1 }],
  });
  await player.walk("EEEEEESSEEEESSWWWWSSEEEESS");
  const { maze, result } = await player.phase("over");
  assert.equal(maze, "M1-1FBX-A5CV-E18");
  assert.ok(result.winners.includes(0));
});

test("a lobby keeps its people, its bot and its rules", async (t) => {
  const server = await restart(t);
  const [host, guest] = await reconnect(server, "VVMJF");
  assertSubset(guest.state, {
    phase: "lobby",
    live: true,
    seat: 1,
    seats: [{ name: "Host" }, { name: "Guest 1" }, { name: null, bot: null }, { bot: "perfect" }],
  });
  host.send({ type: "start" });
  const { seats, countdown } = await guest.phase("playing");
  assertSubset(seats, [{ name: "Host" }, { name: "Guest 1" }, { bot: "perfect" }]);
  await sleep(countdown);
  assertSubset(await guest.phase("over"), { result: { winners: [2] } });
});

test("a finished game gives its save, and a rematch", async (t) => {
  const server = await restart(t);
  const [host] = await reconnect(server, "HPZZG");
  assertSubset(host.state, { phase: "over", result: { winners: [0] } });
  assertSubset(await server.replay("HPZZG"), { winners: [1], moves: [3] });
  host.send({ type: "start" });
  assertSubset(await host.phase("playing"), { round: 2, game: "runner" });
});
