// Fingers and the mouse on the canvas. One draws; two fingers, the wheel or the hand move the view.

import { distance } from "../shared/compass.js";
import { claimTouches, listenToWheel } from "../shared/controls/gestures.js";
import { inside, squareAt } from "./draft.js";
import { tools } from "./tools.js";

/** @import { Point } from "../shared/compass.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Spot, Tool } from "./tools.js" */
/** @import { View } from "./view.js" */

/** How far from a square's centre a drag leaves it. This is past its side, as hands wobble. */
const stickiness = 0.75;

/** @type {(draft: Draft, point: Point) => Point} */
const nearestCentre = (draft, [x, y]) => inside(draft, [Math.round(x), Math.round(y)]);

/** @type {(draft: Draft, point: Point) => Spot} */
function spotAt(draft, point) {
  const [x, y] = nearestCentre(draft, point);
  const [dx, dy] = [point[0] - x, point[1] - y];
  const isSideways = Math.abs(dx) > Math.abs(dy);
  const square = squareAt([x, y]);
  const across = squareAt(
    inside(draft, isSideways ? [x + Math.sign(dx), y] : [x, y + Math.sign(dy)]),
  );
  const isAtSide = Math.max(Math.abs(dx), Math.abs(dy)) > 0.3;
  return across === square ? { square } : { square, across, isAtSide };
}

/**
 * @param {HTMLElement} canvas
 * @param {Editor} editor
 * @param {View} view
 * @param {{isHand: () => boolean, viewMoved: () => void}} page
 */
export function listenToPointers(canvas, editor, view, { isHand, viewMoved }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{tool: Tool, spot: Spot, at: Point, isDrag: boolean} | undefined} Nothing while the view is moved */
  let stroke;
  const pixelOf = (/** @type {MouseEvent} */ event) =>
    /** @type {Point} */ ([event.offsetX, event.offsetY]);

  /** @param {Point} pixel */
  function draw(pixel) {
    if (!stroke) return;
    const { at, spot, tool } = stroke;
    const point = view.pointAt(pixel);
    const [x, y] = at.map((old, axis) =>
      Math.abs(point[axis] - old) > stickiness ? point[axis] : old,
    );
    stroke.at = nearestCentre(editor.draft, [x, y]);
    if (squareAt(stroke.at) === squareAt(at)) return;
    stroke.isDrag = true;
    editor.drag(spot.square, squareAt(stroke.at), tool);
  }

  /** @returns {{middle: Point, spread: number}} */
  function grip() {
    const [a, b = a] = fingers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: distance(a, b) || 1 };
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    if (stroke) editor.cancel();
    stroke = undefined;
    if (fingers.size > 1 || event.button === 1 || isHand()) return;
    const point = view.pointAt(pixelOf(event));
    const at = nearestCentre(editor.draft, point);
    if (distance(at, point) > 1) return;
    const tool = event.button === 2 ? tools[editor.draft.game].erase : editor.tool;
    stroke = { tool, spot: spotAt(editor.draft, point), at, isDrag: false };
  };
  canvas.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, pixelOf(event));
    if (stroke) return draw(pixelOf(event));
    const after = grip();
    view.move(after.spread / before.spread, before.middle, after.middle);
    viewMoved();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId) || !stroke) return;
    if (event.type === "pointercancel") {
      editor.cancel();
    } else {
      draw(pixelOf(event)); // a flick may be over before any move is reported
      if (stroke.isDrag) editor.endDrag();
      else editor.tap(stroke.spot, stroke.tool);
    }
    stroke = undefined;
  };
  listenToWheel(canvas, (factor, event) => {
    view.move(factor, pixelOf(event));
    viewMoved();
  });
  claimTouches(canvas);
}
