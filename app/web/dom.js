// Small helpers for the page. Text from other people only ever goes into textContent.

/** @import { Seat } from "./protocol.js" */

/** Okabe and Ito's colours, which stay apart under colour blindness. Tokens carry numbers too. */
const playerColours = ["#56b4e9", "#e69f00", "#2fbf94", "#dd8cb9", "#f0e442", "#ea7a2e", "#b4bac6"];

/** @param {number} seat */
export const colourOf = (seat) => playerColours[seat % playerColours.length];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const formById = (id) => /** @type {HTMLFormElement} */ (byId(id));

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const fieldOf = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Changes a text only if it differs, so that screen readers do not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {"home" | "join" | "lobby" | "game"} id */
export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}

/** @param {Seat} seat */
export function nameOf({ name, bot }) {
  if (name !== null) return bot ? `${name} (bot)` : name;
  return bot ? `${bot[0].toUpperCase()}${bot.slice(1)} bot` : "Empty seat";
}

/**
 * A player's coloured number and their name.
 * @param {Seat[]} seats
 * @param {number} seat
 * @param {number | null} own
 */
export function labelOf(seats, seat, own) {
  const token = element("span", "token", String(seat + 1));
  token.style.background = colourOf(seat);
  return [token, element("span", "name", (seat === own ? "You: " : "") + nameOf(seats[seat]))];
}
