// Each route, order key and message of this release's protocol.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertSubset } from "../subset.js";
import { Server, fixture, maze, refusal, sortedBy } from "./client.js";

const upload = (path) => ({
  file: readFileSync(fixture(`files/${path}`)).toString("base64"),
  file_name: "m.txt",
});

const race = upload("mazes/tiles.txt");
const rows = ["....", "##.E", "...."];
const id = "M1-1FBX-A5CV-E18";

test("the page and the QR code are served, and games are kept in the state folder", async (t) => {
  const server = await Server.forTest(t, { flags: ["--lan"] });
  const { code } = await server.host({});
  for (const path of ["/", `/?game=${code}`])
    assertSubset(await server.ask(path), { status: 200, type: "text/html" });
  const qr = await server.ask(`/api/games/${code}/qr.svg`);
  assertSubset(qr, { status: 200, type: "image/svg+xml" });
  assert.match(qr.text, /<svg/);
  assert.ok(existsSync(join(server.folder, `state/maze/${code}.json`)));
});

test("a race goes from its lobby to its save and a rematch", async (t) => {
  const server = await Server.forTest(t);
  const host = await server.host({ name: "Host", seats: 3, ...race });
  const empty = { name: null, bot: null, connected: false };
  assertSubset(host.state, {
    type: "state",
    code: host.code,
    link: `http://${server.address}/?game=${host.code}`,
    round: 0,
    phase: "lobby",
    game: "race",
    live: false,
    hidden: false,
    maze: null,
    seat: 0,
    host: true,
    seats: [{ name: "Host", bot: null, connected: true }, empty, empty],
  });
  const guest = await server.join(host.code.toLowerCase(), "Guest");
  assertSubset([host.seat, guest.seat, guest.state], [0, 1, { seat: 1, host: false }]);
  assertSubset(await host.next((message) => message.seats?.[1].connected), {
    type: "seats",
    seats: [{ name: "Host" }, { name: "Guest" }, empty],
  });
  assertSubset(await host.move("E"), refusal("not-started"));
  await guest.expectRefusal({ type: "start" }, "host-only");

  host.send({ type: "start", harder: false });
  assertSubset(await guest.phase("playing"), {
    round: 1,
    maze: "m.txt",
    seats: [{ name: "Host" }, { name: "Guest" }],
    countdown: 0,
    winnable: true,
    turn: 0,
    players: [
      { at: [0, 0], moves: 0, status: "playing" },
      { at: [0, 2], moves: 0, status: "playing" },
    ],
    trails: [[], []],
    board: { rows, rooms: [], jumps: [] },
  });
  assertSubset(await guest.move("E"), refusal("out-of-turn"));
  assertSubset(await host.move("S"), refusal("blocked"));
  const early = await server.ask(`/api/games/${host.code}/save`);
  assertSubset(early, { status: 409, json: refusal("under-way") });

  host.send({ type: "move", direction: "E" });
  assertSubset(await guest.next("step"), {
    seat: 0,
    player: { at: [1, 0], moves: 1, status: "playing" },
    jumps: [],
    turn: 1,
  });
  for (const [second, first] of ["EE", "EE", "WS"]) {
    await guest.walk(second);
    await host.walk(first);
  }
  await guest.walk("E");
  const { players, result } = await guest.phase("over");
  assertSubset(players, [{ at: [3, 1], status: "arrived" }, { at: [2, 2] }]);
  assertSubset(result, {
    winners: [0],
    ranking: [
      { seat: 0, moves: 4, shortest: 4, left: 0 },
      { seat: 1, moves: 4, shortest: 4, left: 2 },
    ],
    route: [
      [0, 2],
      [1, 2],
      [2, 2],
      ["<number>", "<number>"],
      [3, 1],
    ],
  });
  assertSubset(await host.move("N"), refusal("over"));
  assertSubset(await server.replay(host.code), { winners: [1], moves: [4, 4] });

  host.send({ type: "start", harder: true });
  const rematch = await guest.phase("playing");
  assertSubset([rematch.round, maze(["check", rematch.maze]).stats.level], [2, 2]);
});

test("an order chooses the maze and who plays", async (t) => {
  const server = await Server.forTest(t);
  const solo = await (await server.host({ game: "race", level: 3, start: true })).phase("playing");
  assertSubset(maze(["check", solo.maze]), { format: "tiles", stats: { level: 3 } });
  const [runner] = await server.game({ game: "runner", level: 1 });
  assertSubset(runner.state, { game: "runner", hidden: true, players: [{ at: "A1" }] });
  const [named] = await server.game({ id });
  assertSubset(named.state, { maze: id, players: [{ at: [1, 1] }] });
  const [picture] = await server.game(upload("pictures/tiles.png"));
  assertSubset(picture.state.board, { rows });

  const [shown] = await server.game({ ...race, host_plays: false, bots: ["perfect"] });
  assertSubset([shown.seat, shown.state], [null, { seat: null, host: true }]);
  assertSubset(await shown.phase("over"), {
    seats: [{ bot: "perfect" }],
    result: { winners: [0] },
  });
});

test("late-comers watch, and the host hands over a seat or gives up", async (t) => {
  const server = await Server.forTest(t);
  const [host, guest] = await server.game(race, 2);
  const watcher = await server.join(host.code, "Late");
  assertSubset([watcher.seat, watcher.state], [null, { seat: null, board: { rows } }]);
  assertSubset(await watcher.move("E"), refusal("watching"));
  await guest.expectRefusal({ type: "bot", seat: 0 }, "host-only");
  await host.expectRefusal({ type: "bot", seat: 1 }, "present");
  await host.expectRefusal({ type: "bot", seat: 7 }, "no-such-seat");

  guest.socket.close();
  await host.next((message) => message.seats?.[1].connected === false);
  host.send({ type: "bot", seat: 1 });
  await host.next((message) => message.seats?.[1].bot === "explorer");
  await host.walk("E");
  assertSubset(
    [await watcher.next("step"), await watcher.next("step")],
    [{ seat: 0 }, { seat: 1 }],
  );

  await host.expectRefusal({ type: "start" }, "under-way");
  host.send({ type: "start", abandon: true });
  await watcher.next((message) => message.round === 2);
});

test("rooms are told only to those who find them", async (t) => {
  const server = await Server.forTest(t);
  const [host, guest] = await server.game(upload("mazes/rooms-headless.txt"), 2);
  const ladder = { from: "porch", to: "attic", kind: "ladder" };
  const step = await host.walk("E");
  assertSubset(step, {
    player: { at: "attic", moves: 1 },
    jumps: [ladder],
    found: { jumps: [ladder] },
    players: [{ at: "attic" }, { at: "hall" }],
  });
  assertSubset(sortedBy("name", step.found.rooms), [
    { name: "attic", exits: "E", goal: false },
    { name: "porch", exits: null, goal: false },
  ]);
  assertSubset(await guest.next("step"), { seat: 0, player: { at: null }, jumps: [] });
  await guest.walk("S");
  assert.doesNotMatch(guest.heard.join(), /porch|attic|vault/);
  await host.walk("E");
  await guest.walk("N");
  const { board } = await guest.phase("over");
  assertSubset(sortedBy("name", board.rooms).at(-1), { name: "vault", exits: "", goal: true });
});

test("fog tells tiles from the player's own start", async (t) => {
  const server = await Server.forTest(t);
  const [player] = await server.game({ id, fog: true });
  assertSubset(player.state, { hidden: true, maze: null, players: [{ at: [0, 0] }] });
  const known = player.state.board.tiles.map(String);
  assert.ok(known.includes("5,0,.") && known.includes("0,1,#") && !known.includes("6,0,."));
  assert.ok((await player.walk("E")).found.tiles.map(String).includes("6,0,."));
});

test("a player who cannot arrive has a status that says why", async (t) => {
  const server = await Server.forTest(t);
  const [walled] = await server.game(upload("mazes/tiles-walled-in.txt"), 2);
  assertSubset(walled.state, { turn: 1, players: [{ status: "boxed-in" }, { status: "playing" }] });
  const [parted] = await server.game({ file: btoa("S X W S E\n") }, 2);
  assertSubset(parted.state.players, [{ status: "cut-off" }, { status: "playing" }]);
  const [lost] = await server.game(upload("mazes/tiles-no-route.txt"));
  assertSubset(lost.state, { winnable: false });
});

test("a live game counts down, waits for no turn, and caps the pace", async (t) => {
  const server = await Server.forTest(t);
  const [, guest] = await server.game({ live: true, ...race }, 2);
  assertSubset(guest.state, { live: true, countdown: "<number>" });
  await sleep(guest.state.countdown + 50);
  assertSubset(await guest.walk("EWEW"), { seat: 1, player: { moves: 4 } });
  for (let count = 0; count < 100; count++)
    guest.send({ type: "move", direction: "EW"[count % 2] });
  assertSubset(await guest.next("refused"), refusal("too-fast"));
});

test("a refusal has a status and a code", async (t) => {
  const server = await Server.forTest(t);
  for (const [status, code, ...request] of [
    [404, "not-found", "/nothing-here"],
    [404, "no-such-game", "/api/games/AAAAA/join", {}],
    [400, "bad-request", "/api/games", "nonsense"],
    [400, "bad-request", "/api/games", { level: 0 }],
    [400, "bad-request", "/api/games", { seats: "two" }],
    [400, "bad-request", "/api/games", { seats: 2, bots: ["nonsense"] }],
    [422, "bad-maze", "/api/games", { id: "nonsense" }],
    [422, "bad-maze", "/api/games", upload("broken/tiles-typo.txt")],
    [403, "wrong-host", "/", undefined, { host: "elsewhere.example" }],
    [403, "wrong-origin", "/api/games", {}, { origin: "http://elsewhere.example" }],
  ])
    assertSubset(await server.ask(...request), { status, json: refusal(code) }, request[0]);

  const host = await server.host({});
  const stranger = await server.connect({ code: host.code, token: "0".repeat(32) });
  assertSubset(stranger.state, refusal("wrong-token"));
  await (await server.open()).expectRefusal({ type: "move", direction: "E" }, "say-hello");
  await host.expectRefusal({ type: "nonsense" }, "bad-request");
  await host.expectRefusal({ type: "move", direction: "X" }, "bad-request");
});
