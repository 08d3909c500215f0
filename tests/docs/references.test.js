// What the manual points to exists: its links, and the tests that docs/games.md names.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path, ending) : path.endsWith(ending) ? [path] : [];
  });
const prose = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, "");
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading in it", () => {
  const pages = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map((name) => join(root, name));
  const broken = [];
  for (const page of [...pages, ...filesIn(join(root, "docs"), ".md")]) {
    for (const [link, path, anchor] of prose(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
        broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});

test("every test case of the two games names a test", () => {
  const sources = filesIn(join(root, "tests"), "_test.cpp").map(read).join("\n");
  const named = [...read(join(root, "docs/games.md")).matchAll(/\| `(\w+)\.(\w+)` \|$/gm)];
  assert.ok(named.length > 20);
  const missing = named.filter(([, suite, name]) => !sources.includes(`TEST(${suite}, ${name})`));
  assert.deepEqual(missing, []);
});
