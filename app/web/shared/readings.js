// A text that can be read in several ways is refused with a drawing of each, to pick from.

import { Refusal } from "./api.js";
import { byId, element } from "./dom.js";

const tileClasses = { "#": "wall", ".": "", S: "start", E: "goal" };
const words = {
  wall: "Wall",
  start: "Start",
  goal: "Goal",
  skip_lines: "Lines above",
  spaced: "Spaced",
};

/** @param {string[]} rows */
function drawingOf(rows) {
  const tiles = [...rows.join("")].map((tile) =>
    element("span", tileClasses[/** @type {keyof tileClasses} */ (tile)]),
  );
  const drawing = element("span", "tiles", ...tiles);
  drawing.style.setProperty("--columns", String(rows[0].length));
  return drawing;
}

/**
 * Shows the readings of a refusal as buttons, or else hides the list.
 * @param {unknown} error
 * @param {(keys: Record<string, string>) => void} [pick] Gets the request's keys for a reading
 */
export function offerReadings(error, pick) {
  const readings = (error instanceof Refusal && error.details.readings) || [];
  const buttons = readings.map(({ options, rows }) => {
    const keys = options.map((option) => option.split(/=(.*)/s, 2));
    const caption = keys.map(
      ([key, value]) => `${words[/** @type {keyof words} */ (key)]}: ${value}`,
    );
    const button = element("button", "reading", drawingOf(rows), caption.join(" · "));
    button.setAttribute("type", "button");
    button.onclick = () => pick?.(Object.fromEntries(keys));
    return button;
  });
  byId("readings").replaceChildren(
    element("legend", "", "Which of these is your maze?"),
    ...buttons,
  );
  byId("readings").hidden = buttons.length === 0;
}
