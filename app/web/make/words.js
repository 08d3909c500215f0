// The check's findings and the squares, in words for someone who draws and has no file in view.

import { counted, sentence } from "../shared/words.js";
import { jumpKey } from "./checker.js";
import { endOn, isWall, linksOf, nameOf, pointOf } from "./draft.js";

/** @import { Finding, Report } from "./checker.js" */
/** @import { Draft, Square } from "./draft.js" */

const list = new Intl.ListFormat("en");

/** @type {Record<string, string>} */
const ways = { N: "up", E: "right", S: "down", W: "left" };

/**
 * A message of the server's as a sentence, without the file and severity that it may begin with.
 * @param {string} message
 */
export const plainly = (message) =>
  sentence(message.split("\n")[0].replace(/^.*?\b(error|warning|note): (as \w+, )?/, ""));

/** @type {(draft: Draft, square: Square) => string} */
function placeText(draft, square) {
  const [x, y] = pointOf(square);
  return draft.game === "race" ? `row ${y + 1}, column ${x + 1}` : nameOf(draft, square);
}

/** @type {(draft: Draft, squares: Square[]) => string} */
function placesText(draft, squares) {
  const names = squares.slice(0, draft.game === "race" ? 1 : 3).map((at) => placeText(draft, at));
  const more = squares.length - names.length;
  return list.format(more > 0 ? [...names, `${more} more`] : names);
}

/** @type {Record<string, string | undefined>} */
const titles = {
  "no-start": "No start",
  "no-goal": "No goal",
  "no-route": "No route",
  "stuck-start": "Stuck start",
  "unfair-starts": "Unfair starts",
  trap: "Trap",
  unreachable: "Out of reach",
  "one-way-passage": "One way",
  "self-link": "Passage to itself",
  "jump-on-start": "Jump on the start",
  "jump-on-goal": "Jump on the goal",
  "jump-ring": "Endless jumps",
  "not-checked": "Not checked",
};

/** @param {Finding} finding */
export const titleOf = ({ code }) => titles[code] ?? "Cannot be played";

/**
 * @param {Finding} finding
 * @param {Report} report
 * @param {Draft} draft
 */
export function adviceOn({ code, message, places }, { moves }, draft) {
  const where = placesText(draft, places);
  const isRace = draft.game === "race";
  const fix = isRace ? "Open a wall." : "Dig a passage out.";
  switch (code) {
    case "no-start":
      return "Choose Start, and tap a square.";
    case "no-goal":
      return "Choose Goal, and tap a square.";
    case "no-route":
      return `Players get no further than the shaded part. ${fix}`;
    case "stuck-start":
      return `No goal can be reached from ${where}. ${fix}`;
    case "unfair-starts":
      return `One needs ${counted(moves.get(places[0]) ?? 0, "move")}, and another only ${moves.get(places[1])}. Drag one.`;
    case "trap":
      return `Whoever gets into ${where} can never reach the goal. Give them a way out.`;
    case "unreachable":
      return `Nobody can get to ${counted(places.length, `striped ${isRace ? "tile" : "room"}`)}.`;
    case "one-way-passage":
      return `A passage from ${where} has no way back, which is fine if you meant it.`;
    case "self-link":
      return `A passage of ${where} leads back into the same room.`;
    case "jump-on-start":
      return "It works only when a player comes back there.";
    case "jump-on-goal":
      return "It never works, as the game ends there.";
    case "jump-ring":
      return `Whoever gets into ${where} jumps round for ever. Erase one of these jumps.`;
    case "not-checked":
      return `${message} Your drawing is kept.`;
    default:
      return plainly(message);
  }
}

/** @param {Report} report */
export function verdictOf({ findings, moves, level }) {
  if (moves.size === 0) return findings.length > 0 ? "Not ready to play" : "Checking…";
  const shortest = `shortest route ${counted(Math.min(...moves.values()), "move")}`;
  return `Level ${level ?? "unknown"}, ${shortest}`;
}

/**
 * All that there is to see on a square, for a screen reader.
 * @param {Draft} draft
 * @param {Report} report
 * @param {Square} square
 */
export function squareText(draft, report, square) {
  const room = draft.rooms[square];
  const parts = [];
  const end = endOn(draft, square);
  if (end) parts.push(end === "starts" ? "start" : "goal");
  if (draft.game === "race") {
    if (!end) parts.push(isWall(draft, square) ? "wall" : "path");
  } else if (!room) {
    parts.push("no room");
  } else {
    const exits = linksOf(room).map(([direction]) => ways[direction]);
    parts.push(exits.length > 0 ? `leads ${list.format(exits)}` : "no way out");
  }
  if (room?.jump !== undefined) {
    const kind = report.kinds.get(jumpKey(square, room.jump)) ?? "jump";
    parts.push(`${kind} to ${nameOf(draft, room.jump)}`);
  }
  if (report.routes.some((route) => route.includes(square))) parts.push("on the shortest route");
  for (const finding of report.findings)
    if (finding.places.includes(square)) parts.push(titleOf(finding).toLowerCase());
  return `${placeText(draft, square)}: ${parts.join(", ")}`;
}
