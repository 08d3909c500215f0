// A person at the Make room's canvas.

import { readFileSync } from "node:fs";
import { after } from "node:test";
import { devices, fingersOn } from "./browsers.js";
import { Server } from "./harness.js";

export const laptop = { viewport: { width: 1280, height: 720 } };

const open = await devices({ after });

export class Artist {
  /** Comes to the room from the home page, on a device of its own. */
  static async enter(t, device, prepare) {
    const artist = new Artist();
    artist.server = await Server.forTest(t);
    artist.page = await open(artist.server.url, device, prepare);
    t.after(() => artist.page.context().close());
    artist.touch = device.hasTouch && (await fingersOn(artist.page));
    await artist.page.getByRole("link", { name: "Make" }).click();
    await artist.report();
    return artist;
  }

  press(name) {
    return this.page.getByRole("button", { name }).first().click();
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  /** Where points of the whole maze, in squares, lie in the window. */
  async pixelsOf(points) {
    const [columns, rows] = (await this.page.textContent("#resize")).split("×").map(Number);
    const { x, y, width, height } = await this.page.locator("#sheet").boundingBox();
    const scale = Math.min((width - 16) / columns, (height - 16) / rows, 120);
    return points.map(([column, row]) => [
      x + width / 2 + (column - (columns - 1) / 2) * scale,
      y + height / 2 + (row - (rows - 1) / 2) * scale,
    ]);
  }

  /** Drags through the points with a finger or the mouse. One point is a tap. */
  async draw(...points) {
    const pixels = await this.pixelsOf(points);
    if (this.touch) return this.touch(pixels.map((pixel) => [pixel]));
    await this.page.mouse.move(...pixels[0]);
    await this.page.mouse.down();
    for (const pixel of pixels.slice(1)) await this.page.mouse.move(...pixel, { steps: 3 });
    await this.page.mouse.up();
  }

  /** The verdict and the findings' titles, once the check has caught up. */
  async report() {
    await this.page.locator("#report[aria-busy=false]").waitFor();
    const titles = await this.page.locator("#findings b").allTextContents();
    return [await this.page.textContent("#verdict"), ...titles].join(" / ");
  }

  /** The canvas's red, green and blue at a point, once it is painted. */
  async colourAt(point) {
    const [pixel] = await this.pixelsOf([point]);
    return this.page.evaluate(async ([x, y]) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("#sheet");
      const { left, top } = canvas.getBoundingClientRect();
      return [
        ...canvas
          .getContext("2d")
          .getImageData(x - left, y - top, 1, 1)
          .data.slice(0, 3),
      ];
    }, pixel);
  }

  /** Opens an ID or a maze's text, and waits for the maze or the refusal. */
  async openText(text) {
    if (!(await this.page.isVisible("#new-dialog"))) await this.press("New");
    await this.page.fill("[name=text]", text);
    await this.press("Open");
    await this.page.locator("#new-dialog[aria-busy=false]").waitFor({ state: "attached" });
  }

  async download(name) {
    await this.press("Download");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    await this.press("Close");
    return readFileSync(await download.path());
  }
}
