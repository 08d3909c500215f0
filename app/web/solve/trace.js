// The routes on the picture, of which any share can be shown.

/** @import { Point } from "../shared/compass.js" */

/** @param {{length: number}[]} pieces */
const lengthOf = (pieces) => pieces.reduce((sum, { length }) => sum + length, 0);

export class Trace {
  /** @type {{path: SVGPathElement, length: number}[][]} Each line's pieces */
  #lines = [];
  #svg;

  /** @param {Element} svg */
  constructor(svg) {
    this.#svg = svg;
  }

  /**
   * @param {Point} size The picture's
   * @param {string[]} lines SVG paths
   */
  draw(size, lines) {
    this.#svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.#svg.replaceChildren();
    // A dash pattern begins again at each gap, as under a bridge, so each piece is a path.
    this.#lines = lines.map((line) =>
      line.split(/(?=M)/).map((piece) => {
        const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
        path.setAttribute("d", piece);
        this.#svg.append(path);
        return { path, length: path.getTotalLength() };
      }),
    );
  }

  get firstLength() {
    return lengthOf(this.#lines[0] ?? []);
  }

  /** @param {number} width In the picture's pixels */
  widen(width) {
    this.#svg.setAttribute("stroke-width", String(width));
  }

  /** @param {number} share From 0 to 1, of each line from its start */
  reveal(share) {
    for (const pieces of this.#lines) {
      let left = share * lengthOf(pieces);
      for (const { path, length } of pieces) {
        path.style.visibility = left > 0 ? "" : "hidden";
        path.style.strokeDasharray = share === 1 || left <= 0 ? "" : `${left} ${2 * length}`;
        left -= length;
      }
    }
  }
}
