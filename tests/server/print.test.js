// The Print room, from the home page to the PDF.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { sees } from "./browsers.js";
import { maze } from "./harness.js";
import { visit, walkTo } from "./rooms.js";

const settled = (page) => page.locator("#preview:not(.stale)").waitFor();

async function downloadedText(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return execFileSync("pdftotext", [await download.path(), "-"], { encoding: "utf8" });
}

for (const [name, title] of [
  ["phone", "小明的迷宫"],
  ["laptop", "Лабиринты"],
]) {
  test(`on a ${name}, a worksheet holds its title and the maze of its preview`, async () => {
    const page = await walkTo(name, "Print");
    await sees(page, "#page-number", "Page 1 of 2");
    const previews = [];
    page.on("request", (request) => request.postData() && previews.push(request.postDataJSON()));
    await page.fill("[name=title]", title);
    await page.selectOption("[name=language]", "de");
    await settled(page);
    const { page: shown, ...keys } = previews.at(-1);
    assert.ok(await page.locator("#page").evaluate((image) => image.naturalWidth > 500));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const text = await downloadedText(page);
    assert.deepEqual([shown, previews.at(-1)], [1, keys]);
    assert.ok(text.includes(title) && text.includes("Datum"), text);
  });
}

test("a book's pages turn, and its warnings and errors are shown", async () => {
  const page = await visit("laptop", "/print");
  const languages = /language of its words: ([^-]*)/.exec(maze(["book", "--help"]))[1];
  assert.deepEqual(
    await page
      .locator("[name=language] option")
      .evaluateAll((all) => all.map(({ value }) => value)),
    languages.match(/\b(?!or)[a-z]{2}\b/g),
  );
  await page.check("[value=book]");
  await page.fill("[name=count]", "4");
  await page.check("[value=hex]");
  await sees(page, "#page-number", "Page 2 of 4");
  await page.click("#next");
  await sees(page, "#page-number", "Page 3 of 4");
  await settled(page);
  assert.match(await downloadedText(page), /M1-[^]*M2-[^]*Answers/);

  await page.fill("[name=count]", "1");
  await page.selectOption("[name=easiest]", "5");
  await page.selectOption("[name=per_page]", "6");
  await page.selectOption("[name=size]", "148x210mm");
  await sees(page, "#print-warnings", "too narrow for a pencil");
  await page.click("summary");
  await page.check("[name=kdp]");
  await sees(page, "#print-error", "KDP");
});

test("a request waits its turn while the server is busy", async () => {
  const page = await walkTo("laptop", "Print");
  await settled(page);
  const json = { code: "busy", message: "Not now." };
  await page.route("**/api/book", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  assert.match(await downloadedText(page), /Name/);
});
