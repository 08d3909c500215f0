// Compares JSON as a program that was written for this release would read it.

import assert from "node:assert/strict";

const wildcards = new Map([
  ["<string>", (value) => typeof value === "string"],
  ["<number>", (value) => typeof value === "number"],
  ["<route>", (value) => typeof value === "string" && /^[NESW]*$/.test(value)],
]);

const show = (value) => JSON.stringify(value);

/** The first thing in `expected` that `actual` lacks, or nothing. */
function difference(actual, expected, path) {
  const mismatch = `${path} is ${show(actual)}, not ${show(expected)}`;
  if (wildcards.has(expected)) return wildcards.get(expected)(actual) ? undefined : mismatch;
  if (expected === null || typeof expected !== "object")
    return actual === expected ? undefined : mismatch;
  if (actual === null || typeof actual !== "object") return mismatch;
  if (Array.isArray(actual) !== Array.isArray(expected)) return mismatch;

  if (path.endsWith(".findings")) {
    const lost = expected.find((wanted) => actual.every((found) => difference(found, wanted, "")));
    return lost && `${path} lacks ${show(lost)}: ${show(actual)}`;
  }
  if (Array.isArray(expected) && actual.length !== expected.length) return mismatch;
  return Object.keys(expected)
    .map((key) => difference(actual[key], expected[key], `${path}.${key}`))
    .find(Boolean);
}

/**
 * Objects may have more keys than `expected`. Lists keep their length and order, except that
 * `findings` may grow and be reordered. `<string>`, `<number>` and `<route>` stand for any such value.
 */
export function assertSubset(actual, expected, name = "JSON") {
  const found = difference(actual, expected, name);
  if (found) assert.fail(found);
}
