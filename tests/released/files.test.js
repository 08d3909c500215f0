// The IDs, JSON mazes and saves that version 1.1 wrote must open whole.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { program } from "../server/harness.js";
import { assertSubset } from "./1.0/subset.js";
import {
  contentOf,
  digestOf,
  opened,
  pinned,
  pinnedJson,
  pinnedText,
  scratchFolder,
} from "./stored.js";

test("each ID gives the maze that it always has", () => {
  for (const line of pinnedText("ids.txt").trimEnd().split("\n")) {
    const [id, digest] = line.split(" ");
    assert.equal(digestOf(opened(id)), digest, line);
  }
});

test("the golden IDs and saves in tests/data are unchanged", () => {
  execFileSync("sha256sum", ["--check", pinned("data.sha256")], { cwd: pinned("../../data") });
});

for (const file of fs.readdirSync(pinned("mazes"))) {
  test(`${file} opens with every place, passage and jump`, () =>
    assert.deepEqual(opened(pinned(`mazes/${file}`)), contentOf(pinnedJson(`mazes/${file}`))));
}

for (const [file, { replay, names, moves, after }] of Object.entries(pinnedJson("saves.json"))) {
  test(`${file} replays${moves ? ", and goes on" : ""}`, (t) => {
    const cwd = scratchFolder(t);
    fs.copyFileSync(pinned(`saves/${file}`), join(cwd, file));
    const run = (args, input) => {
      const result = spawnSync(resolve(program), args, { cwd, input, encoding: "utf8" });
      assert.ok([0, 1].includes(result.status), result.stderr);
      return result.stdout;
    };
    assertSubset(JSON.parse(run(["replay", file, "--json"])), replay);
    const story = run(["replay", file]);
    for (const name of names) assert.ok(story.includes(name), `${name} is not in:\n${story}`);
    if (!moves) return;
    run(["play", "--resume", file], moves);
    assertSubset(JSON.parse(run(["replay", file, "--json"])), after);
  });
}
