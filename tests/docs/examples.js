// Runs the fenced examples of Markdown pages against a build. The blocks of a page run in order, in
// one folder. docs/testing.md says how each kind of block is checked.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertSubset } from "../released/1.0/subset.js";
import { Server, program } from "../server/harness.js";

const build = resolve(process.env.MAZE_BUILD ?? "build/release");
const fragments = fileURLToPath(new URL("fragments", import.meta.url));
const scratch = fs.mkdtempSync(join(tmpdir(), "maze-docs-"));
after(() => fs.rmSync(scratch, { recursive: true }));

const env = {
  ...process.env,
  PATH: dirname(resolve(program)) + delimiter + process.env.PATH,
  XDG_STATE_HOME: join(scratch, "state"),
  CMAKE_PREFIX_PATH: join(scratch, "prefix"),
};

// A page may also show commands that change the machine, so no other is run unasked.
const harmless =
  /^(maze|curl|cat|echo|printf|grep|head|ls|wc|diff|pdftotext|g\+\+|\.\/example)(\s|$)/;
const typedLine = /^([a-z]+( [a-z]+)*|[NESW]+)$/;

function blocksOf(markdown) {
  const fenced = /^([ \t]*)(`{3,}|~{3,}) *(.*)\n([^]*?)^\1\2[ \t]*$/gm;
  return Array.from(markdown.matchAll(fenced), ({ 1: indent, 3: language, 4: text, index }) => ({
    language,
    text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
    line: markdown.slice(0, index).split("\n").length,
  }));
}

/** Takes a command off the front of `lines`, with the lines that continue it. */
function takeCommand(lines) {
  let command = lines.shift();
  const isOpen = () => command.endsWith("\\") || spawnSync("bash", ["-nc", command]).status !== 0;
  while (lines.length > 0 && isOpen()) command += `\n${lines.shift()}`;
  return command.replace(/\.\/dev run(?= *(#|$))/, "maze play").replaceAll("./dev run", "maze");
}

/** Whether `output` is the text that a page shows, in which `...` stands for anything. */
function isShown(output, shown, { isExcerpt }) {
  const tidy = (text) => text.replace(/ +$/gm, "").trimEnd();
  const pieces = tidy(shown).split(/\n?\.\.\.\n?/);
  const pattern = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join("[^]*");
  return new RegExp(`^${pattern}$`, isExcerpt ? "m" : "").test(tidy(output));
}

/** Somebody who follows one page. There is a method for each language of a block. */
class Reader {
  static isInstalled = false;
  folder = fs.mkdtempSync(join(scratch, "page-"));

  constructor(page, settings) {
    this.page = page;
    this.settings = settings;
    settings.prepare(this.folder);
  }

  #shell(command, input = "") {
    const options = { cwd: this.folder, env, timeout: 240_000, maxBuffer: 2 ** 26 };
    return new Promise((done) => {
      const child = execFile("bash", ["-o", "pipefail", "-c", command], options, (_, out, err) =>
        done({ status: child.exitCode, out, err }),
      );
      child.stdin.on("error", () => {}).end(input); // a command need not read its input
    });
  }

  async #succeed(command, input) {
    const { status, out, err } = await this.#shell(command, input);
    assert.equal(status, 0, `${command}\n${out}${err}`);
  }

  /** Returns whether the text is knowingly left out, and says why. */
  #skips(t, text) {
    const [, reason] = this.settings.excluded?.find(([pattern]) => pattern.test(text)) ?? [];
    if (reason) t.diagnostic(`not run: ${text.split("\n")[0]} (${reason})`);
    return Boolean(reason);
  }

  /** Runs a command, and compares it with the lines that the page has below it. */
  async #command(t, command, lines = []) {
    if (this.#skips(t, command)) return;
    assert.match(command, harmless, `allow this command or exclude it with a reason: ${command}`);

    if (/^maze serve\b(?!.*--help)/.test(command)) {
      // It takes a free port, must print an address, and must stop cleanly.
      const stopped = `coproc { exec ${command.replace(/ +#.*/, "")} --port 0; }; server=$COPROC_PID
        read -r address <&"$COPROC"; kill $server; wait $server && [[ $address == *http* ]]`;
      return this.#succeed(stopped);
    }
    if (command.startsWith("curl")) {
      assert.match(command, /localhost:8642/, "curl may only ask the test's own server");
      const { url } = await Server.forTest(t);
      command = command.replace(/(http:\/\/)?localhost:8642/g, `--fail -sS --noproxy '*' ${url}`);
    }
    const [, file] = /^cat (\S+)$/.exec(command) ?? [];
    if (file && lines.length > 0 && !fs.existsSync(join(this.folder, file)))
      return fs.writeFileSync(join(this.folder, file), `${lines.join("\n")}\n`);

    const isGame = /^maze play\b/.test(command);
    const isTyped = (line) => isGame && typedLine.test(line);
    const shown = lines.filter((line) => !isTyped(line)).join("\n");
    const typed = lines.filter(isTyped).map((line) => `${line}\n`);
    const { status, out, err } = await this.#shell(command, typed.join(""));
    const report = `${command}\nended with ${status}, and printed:\n${out}${err}`;
    // A game that nobody has won ends with 1.
    const mayBeUnwon = /^maze (play|replay)\b/.test(command);
    const statuses = /\berror: /.test(shown) ? [1, 2] : mayBeUnwon ? [0, 1] : [0];
    assert.ok(statuses.includes(status), report);

    if (shown === "") return;
    if (this.settings.jsonMayGrow && shown.startsWith("{"))
      return assertSubset(JSON.parse(out), JSON.parse(shown), command);
    // A page may leave out the notes on standard error, and the beginning and end of a game.
    const errors = err.replace(/^.*: note: .*\n/gm, "");
    const outputs = [out, out + errors, out + err, err + out];
    const fits = (output) => isShown(output, shown, { isExcerpt: typed.length > 0 });
    assert.ok(outputs.some(fits), `${report}\nThe page shows:\n${shown}`);
  }

  /** Builds `./example` in an outside project, against the installed library, and runs it. */
  async #program(source, linking) {
    if (!Reader.isInstalled)
      await this.#succeed(`cmake --install "${build}" --prefix "$CMAKE_PREFIX_PATH" >/dev/null`);
    Reader.isInstalled = true;
    fs.writeFileSync(join(this.folder, "example.cpp"), source);
    fs.writeFileSync(
      join(this.folder, "CMakeLists.txt"),
      `cmake_minimum_required(VERSION 3.25)\nproject(example LANGUAGES CXX)
       add_executable(my_game example.cpp)\n${linking}`,
    );
    await this.#succeed("cmake -G Ninja -B build && cmake --build build --clean-first");
    await this.#succeed("cp build/my_game example && ./example");
  }

  async sh(t, text) {
    for (const lines = text.split("\n"); lines.length > 0;) {
      const command = takeCommand(lines);
      if (!/^\s*(#|$)/.test(command)) await this.#command(t, command);
    }
  }

  async console(t, text) {
    assert.match(text, /^\$ /, "a transcript begins with a command after '$ '");
    for (const part of text.split(/^\$ /m).slice(1)) {
      const lines = part.trimEnd().split("\n");
      await this.#command(t, takeCommand(lines), lines);
    }
  }

  cpp(t, text) {
    let source = text;
    if (!/\bmain\(/.test(text)) {
      const frame = join(fragments, `${basename(this.page, ".md")}.cpp`);
      assert.ok(fs.existsSync(frame), `a fragment needs a program around it, in ${frame}`);
      fs.writeFileSync(join(this.folder, "fragment.inc"), text);
      source = fs.readFileSync(frame, "utf8");
    }
    const part = ["scan", "image"].find((name) => source.includes(`<maze/${name}.hpp>`));
    return this.#program(
      source,
      `find_package(maze REQUIRED ${part ?? ""})
       target_link_libraries(my_game PRIVATE maze::${part ?? "maze"})`,
    );
  }

  cmake(t, text) {
    const source = "#include <maze/generate.hpp>\nint main() { maze::generate(); }\n";
    return this.#skips(t, text) || this.#program(source, text);
  }

  json(t, text) {
    return this.#skips(t, text) || this.#succeed("maze check --strict -", text);
  }
}

/**
 * Adds a test for each block of each page.
 * @param {string[]} pages
 * @param {object} settings
 * @param {(folder: string) => void} settings.prepare Puts there the files that the examples name
 * @param {[RegExp, string][]} [settings.excluded] Commands and blocks that are not run, and why
 * @param {Record<string, string>} [settings.notCode] Languages that are not run, and why
 * @param {(text: string) => string} [settings.adapt] Changes a block before it is run
 * @param {boolean} [settings.jsonMayGrow] Whether JSON may have more keys than are shown
 */
export function testExamples(pages, settings) {
  for (const page of pages) {
    let reader;
    for (const { language, text, line } of blocksOf(fs.readFileSync(page, "utf8"))) {
      test(
        `${basename(page)}:${line}: ${language}`,
        { skip: settings.notCode?.[language] },
        (t) => {
          reader ??= new Reader(page, settings);
          assert.ok(
            reader[language],
            `a block in '${language}' cannot be run: exclude it, with why`,
          );
          return reader[language](t, settings.adapt?.(text) ?? text);
        },
      );
    }
  }
}
