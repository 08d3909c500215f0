// What this browser remembers: the player's name, the theme, and the token of each game joined.

/** @type {Map<string, string>} For browsers that forbid storage; it lasts until a reload */
const fallback = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return fallback.get(key) ?? null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    fallback.set(key, value);
  }
}

/** @param {string} code */
export const tokenKey = (code) => `token:${code}`;
