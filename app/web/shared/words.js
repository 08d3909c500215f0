// Wording that every room uses.

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * A diagnostic's words as a sentence.
 * @param {string} words
 */
export const sentence = (words) =>
  words && `${words[0].toUpperCase()}${words.slice(1)}${words.endsWith(".") ? "" : "."}`;
