// A whole class, each in a browser of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choose, devices, phone, projector, sees, until } from "./browsers.js";
import { Server } from "./harness.js";

/** A run to the right reaches the junction, and a second one the goal. */
const twoRuns = "SXXXE\nWWXWW\n";
const calm = { reducedMotion: "reduce" };

/** The texts of the elements that lie wholly on the screen, and are not cut short. */
const legible = (page, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((each) => {
        const { top, bottom, right, width } = each.getBoundingClientRect();
        const isOnScreen = width > 0 && top >= 0 && bottom <= innerHeight && right <= innerWidth;
        return isOnScreen && each.scrollWidth <= each.clientWidth;
      })
      .map((each) => each.textContent),
  );

test("a host, a projector and 30 players go through two rounds", async (t) => {
  const open = await devices(t);
  const server = await Server.forTest(t);
  let host = await open(server.url, { ...phone, ...calm });
  await choose(host, twoRuns);
  await host.check("[name=watch]");
  await host.click("text=Create game");
  await sees(host, "#lobby-link", "?game=");
  const link = await host.textContent("#lobby-link");
  const screen = await open(`${link}&view=projector`, { ...projector, ...calm });

  const names = Array.from({ length: 30 }, (_, index) => `Pupil number ${index + 1}`);
  const pupils = [];
  const comeIn = async () => {
    const page = await open(link, { ...phone, ...calm });
    await page.fill("#join-form input", names[pupils.length]);
    await page.keyboard.press("Enter");
    await sees(screen, "main:not([hidden]) .seats", names[pupils.length]);
    pupils.push(page);
  };
  const runRight = async (page, moves) => {
    await sees(page, "#whereabouts", `Move ${moves}.`);
    await page.locator("#countdown:empty").waitFor({ state: "attached" });
    await page.keyboard.press("ArrowRight");
  };
  const finish = async (page, place) => {
    await runRight(page, 2);
    await sees(page, "#status", new RegExp(`^You came ${place}\\w\\w of 30$`));
  };

  while (pupils.length < 29) await comeIn();
  assert.deepEqual(await legible(host, "#start"), ["Start"]);
  assert.equal((await legible(screen, "#lobby-seats .name")).length, 29);
  await host.click("#start");
  await sees(screen, "#status", "0 of 29 home");
  await comeIn();
  for (const page of pupils) await runRight(page, 0);
  for (const [index, page] of pupils.slice(0, 10).entries()) await finish(page, index + 1);
  await pupils[20].reload();
  assert.deepEqual(await legible(screen, "#players .name"), names);
  assert.equal((await legible(screen, "#game-invite-code, #game-qr")).length, 2);

  // The host leaves, and the first to have joined starts the second round.
  const hostsBrowser = host.context();
  await host.close();
  for (const [index, page] of pupils.slice(10).entries()) await finish(page, index + 11);
  await sees(screen, "#podium li", names[0]);
  await pupils[0].click("#again");

  const lastFirst = [...pupils].reverse();
  for (const page of pupils) await runRight(page, 0);
  for (const [index, page] of lastFirst.slice(0, 5).entries()) await finish(page, index + 1);
  await sees(screen, "#status", "Round 2: 5 of 30 home");
  const standings = await screen.textContent("#players");
  await server.kill();
  await screen.locator("#connection").waitFor();
  await server.start();
  for (const page of pupils) await page.locator("#connection").waitFor({ state: "hidden" });
  await until(async () => (await screen.textContent("#players")) === standings);
  for (const [index, page] of lastFirst.slice(5).entries()) await finish(page, index + 6);
  for (const page of pupils) await sees(page, "#record", "and 31 in all");

  host = await hostsBrowser.newPage();
  await host.goto(link);
  const [download] = await Promise.all([host.waitForEvent("download"), host.click("#csv")]);
  await pupils[0].locator("#next").waitFor({ state: "hidden" });
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(0, 3).join()),
    [names, [...names].reverse()].flatMap((order, round) =>
      order.map((name, index) => `${round + 1},${index + 1},"${name}"`),
    ),
  );
});
