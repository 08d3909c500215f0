// The things on the board, in units of one tile or room.

/** @import { Point } from "../compass.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Record<(typeof colourNames)[number], string>} Colours */

const colourNames = /** @type {const} */ ([
  "page",
  "floor",
  "wall",
  "goal",
  "route",
  "ladder",
  "snake",
  "muted",
  "text",
  "danger",
]);

/** The colours of the theme, from the style sheet. */
export function themeColours() {
  const style = getComputedStyle(document.documentElement);
  return /** @type {Colours} */ (
    Object.fromEntries(colourNames.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  );
}

/** Okabe and Ito's colours, which stay apart under colour blindness. Tokens carry numbers too. */
const playerColours = ["#56b4e9", "#e69f00", "#2fbf94", "#dd8cb9", "#f0e442", "#ea7a2e", "#b4bac6"];

/** @param {number} seat */
export const colourOf = (seat) => playerColours[seat % playerColours.length];

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 */
export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
  pen.beginPath();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
  pen.beginPath();
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 */
export function addLine(pen, points) {
  points.forEach(([x, y], index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 */
export function addDisc(pen, [x, y], radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} centre
 * @param {number} size
 * @param {string} colour
 */
export function drawText(pen, text, [x, y], size, colour) {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 40, size / 40);
  pen.font = "700 40px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, 0, 2, 34 / size);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {string} colour
 */
export function drawStar(pen, [x, y], radius, colour) {
  for (let corner = 0; corner < 10; corner++) {
    const reach = corner % 2 === 0 ? radius : radius * 0.48;
    pen.lineTo(
      x + reach * Math.sin((corner * Math.PI) / 5),
      y - reach * Math.cos((corner * Math.PI) / 5),
    );
  }
  fill(pen, colour);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {Point} heading Of length 1
 * @param {number} size
 * @param {string} colour
 */
export function drawArrowhead(pen, [x, y], [dx, dy], size, colour) {
  const half = size / 2;
  addLine(pen, [
    [x + dx * half, y + dy * half],
    [x - (dx + dy) * half, y + (dx - dy) * half],
    [x + (dy - dx) * half, y - (dx + dy) * half],
  ]);
  fill(pen, colour);
}

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {Point} centre
 * @param {number} radius
 * @param {string} rim
 */
export function drawToken(pen, seat, centre, radius, rim) {
  addDisc(pen, centre, radius * 1.14);
  fill(pen, rim);
  addDisc(pen, centre, radius);
  fill(pen, colourOf(seat));
  drawText(pen, String(seat + 1), centre, radius * (seat < 9 ? 1.3 : 1.1), "#10141f");
}

/**
 * A ladder has rails and rungs, and a snake a head and a wavy body. Both end in an arrow.
 * @param {Pen} pen
 * @param {"ladder" | "snake"} kind
 * @param {Point} from
 * @param {Point} to
 * @param {Colours} colours
 */
export function drawJump(pen, kind, from, to, colours) {
  const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (distance === 0) return;
  /** @type {Point} */
  const heading = [(to[0] - from[0]) / distance, (to[1] - from[1]) / distance];
  const length = distance - 0.32;
  /** @type {(along: number, aside: number) => Point} */
  const at = (along, aside) => [
    from[0] + heading[0] * along - heading[1] * aside,
    from[1] + heading[1] * along + heading[0] * aside,
  ];

  if (kind === "ladder") {
    for (const side of [-0.08, 0.08]) addLine(pen, [at(0, side), at(length, side)]);
    for (let along = 0.07; along < length; along += 0.16)
      addLine(pen, [at(along, -0.08), at(along, 0.08)]);
    stroke(pen, colours.ladder, 0.035);
  } else {
    const waves = Math.max(1, Math.round(length / 0.75));
    for (let part = 0; part <= 20 * waves; part++) {
      const share = part / (20 * waves);
      pen.lineTo(
        ...at(
          share * length,
          0.11 * Math.sin(2 * Math.PI * waves * share) * Math.min(1, 4 * Math.sin(Math.PI * share)),
        ),
      );
    }
    stroke(pen, colours.snake, 0.08);
    addDisc(pen, from, 0.13);
    fill(pen, colours.snake);
    for (const side of [-0.055, 0.055]) addDisc(pen, at(-0.03, side), 0.028);
    fill(pen, colours.floor);
  }
  drawArrowhead(pen, at(length + 0.1, 0), heading, 0.26, colours[kind]);
}
