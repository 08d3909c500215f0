// A person at the Make room's canvas.

import { readFileSync } from "node:fs";
import { fingersOn } from "./browsers.js";
import { sizes, visit, walkTo } from "./rooms.js";

export class Artist {
  static async enter(size, { fromHome = false } = {}) {
    const artist = new Artist();
    artist.page = await (fromHome ? walkTo(size, "Make") : visit(size, "/make"));
    artist.touch = sizes[size].hasTouch && (await fingersOn(artist.page));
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
    const [size, { x, y, width, height }] = await this.page.evaluate(async () => {
      // The canvas learns its size at the end of a frame.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const box = document.querySelector("#sheet").getBoundingClientRect();
      return [document.querySelector("#resize").textContent, box.toJSON()];
    });
    const [columns, rows] = size.split("×").map(Number);
    const scale = Math.min((width - 16) / columns, (height - 16) / rows, 120);
    return points.map(([column, row]) => [
      x + width / 2 + (column - (columns - 1) / 2) * scale,
      y + height / 2 + (row - (rows - 1) / 2) * scale,
    ]);
  }

  /** Drags through the points with a finger or the mouse. One point is a tap. */
  async draw(...points) {
    const pixels = await this.pixelsOf(points);
    if (this.touch)
      return this.touch(
        pixels.map((pixel) => [pixel]),
        0,
      );
    await this.page.mouse.move(...pixels[0]);
    await this.page.mouse.down();
    for (const pixel of pixels.slice(1)) await this.page.mouse.move(...pixel);
    await this.page.mouse.up();
  }

  /** The verdict and the findings' titles, once the check has caught up. */
  async report() {
    const words = await this.page.waitForFunction(() =>
      Array.from(
        document.querySelectorAll("#report[aria-busy=false] :is(#verdict, #findings b)"),
        (part) => part.textContent,
      ).join(" / "),
    );
    return words.jsonValue();
  }

  /** The canvas's red, green and blue at a point, once it is painted. */
  async colourAt(point) {
    const [pixel] = await this.pixelsOf([point]);
    return this.page.evaluate(([x, y]) => {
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
