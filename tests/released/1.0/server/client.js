// A client of this release's protocol, and a real server on loopback for it to talk to.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { assertSubset } from "../subset.js";

const program = process.env.MAZE_PROGRAM ?? "build/release/maze";

export const fixture = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The JSON of a command that succeeds. */
export const maze = (args, input) =>
  JSON.parse(execFileSync(program, [...args, "--json"], { input, stdio: "pipe" }));

export const refusal = (code) => ({ type: "refused", code, message: "<string>" });

/** For the lists of a board, whose order means nothing. */
export const sortedBy = (key, list) => [...list].sort((a, b) => (a[key] < b[key] ? -1 : 1));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "maze-released-"));
  #clients = [];

  /**
   * Starts a server that is stopped when the test ends. `stored` is copied to be its data folder.
   * The copies are new files, so no game in them has been idle.
   */
  static async forTest(test, { stored, flags = ["--data", "FOLDER/maze"] } = {}) {
    const server = new Server();
    if (stored) cpSync(stored, join(server.folder, "maze"), { recursive: true });
    server.flags = flags.map((flag) => flag.replace("FOLDER", server.folder));
    test.after(async () => {
      const [status] = await server.stop("SIGTERM");
      rmSync(server.folder, { recursive: true });
      assert.equal(status, 0, server.log);
    });
    await server.start();
    return server;
  }

  async start() {
    this.process = spawn(program, ["serve", "--port", "0", ...this.flags], {
      env: { ...process.env, XDG_STATE_HOME: join(this.folder, "state") },
    });
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    this.exit = once(this.process, "close");
    const failure = this.exit.then(() => Promise.reject(new Error(this.log)));
    const [printed] = await Promise.race([once(this.process.stdout, "data"), failure]);
    this.address = `127.0.0.1:${/^http:\/\/\S+:(\d+)\//.exec(printed)[1]}`;
  }

  async stop(signal) {
    this.process.kill(signal);
    const exit = await this.exit;
    for (const client of this.#clients) client.socket.terminate();
    return exit;
  }

  /** GET, or with a body POST. */
  async ask(path, body, headers = {}) {
    const method = body === undefined ? "GET" : "POST";
    const outgoing = request(`http://${this.address}${path}`, { method, headers, agent: false });
    outgoing.end(typeof body === "object" ? JSON.stringify(body) : body);
    const [response] = await once(outgoing, "response");
    let text = "";
    for await (const piece of response.setEncoding("utf8")) text += piece;
    const type = response.headers["content-type"].split(";")[0];
    const json = type === "application/json" ? JSON.parse(text) : null;
    return { status: response.statusCode, type, text, json };
  }

  async open() {
    const client = new Client(new WebSocket(`ws://${this.address}/api/socket`));
    this.#clients.push(client);
    await once(client.socket, "open");
    return client;
  }

  /** A client that has said hello, with the answer in `state`. */
  async connect({ code, token }) {
    const client = Object.assign(await this.open(), { code, token });
    client.send({ type: "hello", code, token });
    client.state = await client.next(({ type }) => type === "state" || type === "refused");
    return client;
  }

  async host(order) {
    const reply = await this.ask("/api/games", order);
    assertSubset(reply, { status: 201, json: { code: "<string>", token: "<string>" } });
    return Object.assign(await this.connect(reply.json), { seat: reply.json.seat });
  }

  async join(code, name) {
    const reply = await this.ask(`/api/games/${code}/join`, { name });
    assertSubset(reply, { status: 200, json: { code: code.toUpperCase(), token: "<string>" } });
    return Object.assign(await this.connect(reply.json), { seat: reply.json.seat });
  }

  /** A game that has started, with a client in each seat. */
  async game(order, people = 1) {
    const clients = [await this.host({ seats: people, ...order })];
    while (clients.length < people)
      clients.push(await this.join(clients[0].code, `Guest ${clients.length}`));
    clients[0].send({ type: "start" });
    for (const client of clients) await client.phase("playing");
    return clients;
  }

  /** What `maze replay` makes of a finished game's save. */
  async replay(code) {
    const save = await this.ask(`/api/games/${code}/save`);
    assertSubset(save, { status: 200, type: "text/plain" });
    return maze(["replay", "-"], save.text);
  }
}

class Client {
  /** Every message so far, as it was sent. */
  heard = [];
  #read = 0;
  #moves = 0;

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (text) => this.heard.push(String(text)));
    socket.on("error", () => {});
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Skips ahead to the next message of this type, or for which this function holds. */
  async next(wanted) {
    for (;;) {
      if (this.#read === this.heard.length)
        await once(this.socket, "message", { signal: AbortSignal.timeout(30_000) });
      const message = JSON.parse(this.heard[this.#read++]);
      if (typeof wanted === "string" ? message.type === wanted : wanted(message)) return message;
    }
  }

  /** Waits for a state in this phase, unless the last one was. */
  async phase(wanted) {
    while (this.state.phase !== wanted) this.state = await this.next("state");
    return this.state;
  }

  async expectRefusal(message, code) {
    this.send(message);
    assertSubset(await this.next("refused"), refusal(code));
  }

  /** Makes a move, and returns the step or the refusal. */
  move(direction) {
    const id = ++this.#moves;
    this.send({ type: "move", direction, id });
    return this.next((message) => message.id === id);
  }

  /** Makes moves that must be taken, and returns the last step. */
  async walk(route) {
    let step;
    for (const direction of route) {
      step = await this.move(direction);
      assert.equal(step.type, "step", JSON.stringify(step));
    }
    return step;
  }
}
