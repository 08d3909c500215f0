// Runs the cases in the JSON files beside this one. A case is a name and a list of steps, which run
// in order in a fresh copy of ../files. A step has these keys:
//
//   run      The arguments. $ID is the last maze ID that a step printed on standard error
//   input    Standard input
//   status   The exit status
//   json     A subset of each line of standard output; each "<route>" in it is replayed
//   stdout   What standard output holds, and likewise stderr
//   files    What each of these files holds afterwards, or null if it must not exist
//   keep     A file to put standard output in, for later steps
//
// What something holds is its exact text, or an object with any of these keys:
//
//   like     A file with the same text
//   unlike   A file with another text
//   has      Pieces of the text, white space aside
//   matches  A regular expression
//   pdf      Pieces of what pdftotext -bbox makes of it: its page sizes and words

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertSubset } from "../subset.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const program = resolve(process.env.MAZE_PROGRAM ?? "build/release/maze");

const squeezed = (text) => text.replace(/\s/g, "");

class Case {
  folder = fs.mkdtempSync(join(tmpdir(), "maze-released-"));
  id = "";

  constructor() {
    fs.cpSync(join(here, "../files"), this.folder, { recursive: true });
  }

  read(file) {
    return fs.readFileSync(join(this.folder, file));
  }

  maze(args, input = "") {
    const result = spawnSync(program, args, { cwd: this.folder, input, timeout: 120_000 });
    // A command need not read its input.
    if (result.error && result.error.code !== "EPIPE") throw result.error;
    return result;
  }

  expectContent(bytes, expected, name) {
    const text = String(bytes);
    if (typeof expected === "string") return assert.equal(text, expected, `${name} is:\n${text}`);
    const { like, unlike, has = [], matches, pdf } = expected;
    if (like) assert.equal(text, String(this.read(like)), `${name} is not like ${like}:\n${text}`);
    if (unlike) assert.notEqual(text, String(this.read(unlike)), `${name} is like ${unlike}`);
    for (const piece of has)
      assert.ok(squeezed(text).includes(squeezed(piece)), `${name} lacks "${piece}":\n${text}`);
    if (matches) assert.match(text, new RegExp(matches), `${name} fails /${matches}/:\n${text}`);
    if (pdf) {
      const pages = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: bytes });
      this.expectContent(String(pages).replace(/<\/?word.*?>/g, ""), { has: pdf }, name);
    }
  }

  /** Any route will do that has the stated length and leads to a goal. */
  expectRoutesToArrive([, ...args], input, solved) {
    for (const { route, moves } of JSON.parse(solved).routes)
      assert.equal(route?.length ?? null, moves, `${route} is not ${moves} moves long`);
    fs.writeFileSync(join(this.folder, "solved.json"), solved);
    const replay = this.maze(["replay", ...args, "--moves", "solved.json"], input);
    assert.equal(replay.status, 0, `a route does not arrive: ${solved}${replay.stderr}`);
  }

  take(step) {
    const args = step.run.replace("$ID", this.id).split(" ").filter(Boolean);
    const name = `maze ${args.join(" ")}`;
    const { status, stdout, stderr } = this.maze(args, step.input);
    assert.equal(status, step.status, `${name} ended with ${status}:\n${stdout}${stderr}`);
    this.id = /\bM\d+(-\w+)+(?=\n$)/.exec(stderr)?.[0] ?? this.id;

    if (step.json) {
      const lines = String(stdout).trimEnd().split("\n");
      assertSubset(
        lines.map((line) => JSON.parse(line)),
        step.json,
        `${name}: line`,
      );
      if (JSON.stringify(step.json).includes("<route>"))
        this.expectRoutesToArrive(args, step.input, stdout);
    }
    if ("stdout" in step) this.expectContent(stdout, step.stdout, `${name}: standard output`);
    if ("stderr" in step) this.expectContent(stderr, step.stderr, `${name}: standard error`);
    for (const [file, expected] of Object.entries(step.files ?? {})) {
      if (expected === null) assert.ok(!fs.existsSync(join(this.folder, file)), `${file} exists`);
      else this.expectContent(this.read(file), expected, `${name}: ${file}`);
    }
    if (step.keep) fs.writeFileSync(join(this.folder, step.keep), stdout);
  }
}

for (const file of fs.readdirSync(here).filter((name) => name.endsWith(".json"))) {
  for (const [name, steps] of Object.entries(JSON.parse(fs.readFileSync(join(here, file))))) {
    test(`${file}: ${name}`, (t) => {
      const run = new Case();
      t.after(() => fs.rmSync(run.folder, { recursive: true }));
      for (const step of steps) run.take(step);
    });
  }
}
