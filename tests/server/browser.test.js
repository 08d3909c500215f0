import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Server, maze, smallRace } from "./harness.js";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Gives a function that opens pages as separate devices. Any error in a page fails the test. */
async function devices(t) {
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return async (url, options) => {
    const page = await (await browser.newContext(options)).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(new URL(url).origin) || errors.push(request.url()),
    );
    await page.goto(url);
    return page;
  };
}

const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

const choose = (page, text) =>
  page.setInputFiles("[name=file]", {
    name: "mine.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });

async function swipeUp(page) {
  await page.mouse.move(180, 300);
  await page.mouse.down();
  await page.mouse.move(182, 265, { steps: 4 });
  await page.mouse.up();
}

test("two pages join, race to a win, and survive a reload and a server restart", async (t) => {
  const open = await devices(t);
  const server = await Server.forTest(t);
  const host = await open(server.url);
  await host.fill("#host-form [name=name]", "Host");
  await host.selectOption("[name=pace]", "turns");
  await choose(host, "S X\nX Q\n");
  await host.click("text=Create game");
  await sees(host, "#home-error", "mine.txt:2:3: error: 'Q' is not a tile");
  await choose(host, smallRace);
  await host.click("text=Create game");
  await sees(host, "#lobby-link", "?game=");

  const name = "<img src=x>&amp;";
  const guest = await open(server.url, phone);
  await guest.fill("#code-form input", (await host.textContent("#lobby-code")).toLowerCase());
  await guest.click("#code-form button");
  await guest.fill("#join-form input", name);
  await guest.click("#join-form button");
  await sees(host, "#lobby-seats", name);
  assert.ok(await host.locator("#lobby-qr").evaluate((image) => image.decode().then(() => true)));
  assert.equal(await guest.isVisible("#start"), false);
  await host.click("#start");

  const round = async (hostKey, guestMove) => {
    await sees(host, "#status[role=status]", "Your turn");
    await host.keyboard.press(hostKey);
    await sees(guest, "#status", "Your turn");
    await guestMove();
  };
  const tapRight = () => guest.tap("[aria-label=Right]");
  await round("ArrowRight", tapRight);
  await sees(guest, "#whereabouts", "Move 1.");
  await guest.reload();
  await round("d", tapRight);
  await sees(host, "#status", "Your turn");

  await server.kill();
  await host.locator("#connection").waitFor();
  await server.start();
  for (const page of [host, guest]) await page.locator("#connection").waitFor({ state: "hidden" });
  await round("ArrowLeft", () => swipeUp(guest));
  await round("ArrowRight", tapRight);

  await sees(guest, "#status", "You won!");
  await sees(host, "#status", `${name} won!`);
  assert.equal(await guest.evaluate(() => document.documentElement.scrollWidth), 360);
  const [download] = await Promise.all([guest.waitForEvent("download"), guest.click("#download")]);
  assert.deepEqual(
    JSON.parse(maze(["replay", "-", "--json"], readFileSync(await download.path()))).winners,
    [2],
  );
  await host.click("#rematch");
  await sees(guest, "#status", "Host to move");
});

test("one click starts a solo game, whose board is drawn in either theme", async (t) => {
  const open = await devices(t);
  const server = await Server.forTest(t);
  const page = await open(server.url, { ...phone, colorScheme: "dark" });
  await page.click("#solo");
  await sees(page, "#status", "Find the way");
  const hasWalls = (colour) => {
    const canvas = document.querySelector("canvas");
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel === colour).length > 2000;
  };
  const drawn = async (colour) => {
    for (let tries = 0; tries < 200 && !(await page.evaluate(hasWalls, colour)); tries++)
      await page.waitForTimeout(50);
    return page.evaluate(hasWalls, colour);
  };
  assert.ok(await drawn(0xffd1a593));
  await page.click("#theme");
  assert.ok(await drawn(0xff4f3126));
});

test("a large maze follows the player on a phone, and has a map", async (t) => {
  const open = await devices(t);
  const server = await Server.forTest(t);
  const page = await open(server.url, { ...phone, reducedMotion: "reduce" });
  await page.fill("[name=people]", "1");
  await page.selectOption("[name=level]", "5");
  await page.click("text=Create game");
  await page.locator("#overview").waitFor();
  const picture = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return document.querySelector("canvas").toDataURL();
    });
  const following = await picture();
  await page.tap("#overview");
  assert.notEqual(await picture(), following);
  await page.tap("#overview");
  assert.equal(await picture(), following);
});

test("the runner tells of each jump as it is taken", async (t) => {
  const open = await devices(t);
  const server = await Server.forTest(t);
  const page = await open(server.url);
  await page.fill("[name=people]", "1");
  await choose(page, "A1 * B1 * * *\nB1 * * * A1 A2\nA2 * B2 * * *\nB2 * * * A2 *\n");
  await page.click("text=Create game");
  await sees(page, "#whereabouts", "Room A1. Open: right.");
  await page.keyboard.press("ArrowRight");
  await sees(page, "#toast", "You took a ladder to A2!");
});
