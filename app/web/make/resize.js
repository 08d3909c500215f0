// Giving the draft another size. Its top left corner stays.

import { byId, fieldOf, formById, setText } from "../shared/dom.js";
import { addEnd, endOn, inside, longestSide, pointOf, squareAt } from "./draft.js";
import { removeRooms } from "./tools.js";

/** @import { Point } from "../shared/compass.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor.js" */

/**
 * The last item stays last, as it is the outer wall, and the one before it is repeated. So a race
 * that grows keeps its routes.
 * @template Item
 * @param {Item[]} items
 * @param {number} length
 */
const stretched = (items, length) =>
  Array.from({ length }, (_, index) =>
    index === length - 1
      ? items[items.length - 1]
      : items[Math.max(0, Math.min(index, items.length - 2))],
  );

/**
 * The nearest square with no start or goal, of those that are not right of or below a point.
 * @param {Draft} draft
 * @param {Point} point
 */
function freeSquareBefore(draft, [x, y]) {
  for (let away = 0; away <= x + y; away++) {
    for (let up = Math.max(0, away - x); up <= Math.min(away, y); up++) {
      const square = squareAt([x - away + up, y - up]);
      if (!endOn(draft, square)) return square;
    }
  }
}

/**
 * A start or goal that would be cut off moves in.
 * @param {Draft} old
 * @param {number} width
 * @param {number} height
 */
function resized(old, width, height) {
  /** @type {Draft} */
  const draft = { ...structuredClone(old), width, height, starts: [], goals: [] };
  const isRace = old.game === "race";
  if (isRace)
    draft.rows = stretched(old.rows, height).map((row) => stretched([...row], width).join(""));
  removeRooms(draft, (square) => squareAt(inside(draft, pointOf(square))) !== square);

  /** @type {(at: number, from: number, to: number) => number} */
  const moved = (at, from, to) =>
    !isRace ? Math.min(at, to - 1) : at === from - 1 ? to - 1 : Math.min(at, to - 2);
  for (const kind of /** @type {const} */ (["starts", "goals"])) {
    for (const [x, y] of old[kind].map(pointOf)) {
      const point = inside(draft, [moved(x, old.width, width), moved(y, old.height, height)]);
      const square = freeSquareBefore(draft, point);
      if (square !== undefined) addEnd(draft, kind, square);
    }
  }
  return draft;
}

/** @param {Editor} editor */
export function setUpResizing(editor) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("size-dialog"));
  const form = formById("size-form");
  const [width, height] = [fieldOf(form, "width"), fieldOf(form, "height")];
  byId("resize").onclick = () => {
    const { draft } = editor;
    const most = longestSide[draft.game];
    width.max = height.max = String(most);
    width.min = height.min = String(Math.min(3, draft.width, draft.height));
    width.valueAsNumber = draft.width;
    height.valueAsNumber = draft.height;
    setText("size-note", `Up to ${most} each way. It grows or shrinks at the right and bottom.`);
    dialog.showModal();
  };
  form.onsubmit = () =>
    editor.replace(resized(editor.draft, width.valueAsNumber, height.valueAsNumber));
}
