// The library's line between two cells, in words and on the map.

import { between, distanceBetween } from "./geometry.js";
import { cellName, centreOf } from "./hex-map.js";
import { COLOURS } from "./palette.js";

/** @import {Cell, Core, Point} from "./core.js" */
/** @import {Painter} from "./painter.js" */

const MOST_CELLS_LISTED = 12;

export class HexLine {
  #core;
  #cells;
  #fromEachEnd;

  /** @param {Core} core @param {Cell} from @param {Cell} to */
  constructor(core, from, to) {
    this.#core = core;
    this.steps = core.distance(from, to);
    const head = core.line(from, to);
    this.#fromEachEnd = head.length;
    // A line has the same cells both ways, so the far end of a long one can be had too.
    const tail = core.line(to, from).slice(0, this.steps + 1 - head.length);
    this.#cells = [...head, ...tail.reverse()];
  }

  describe() {
    const count = this.steps + 1;
    const names = this.#cells.map((cell) => `(${cellName(cell).replace(" ", "\u00a0")})`);
    if (count > MOST_CELLS_LISTED) {
      names.splice(MOST_CELLS_LISTED / 2, names.length - MOST_CELLS_LISTED, "…");
    }
    const cells = count === 1 ? "1 cell" : `${count.toLocaleString("en")} cells`;
    const drawn = this.#fromEachEnd.toLocaleString("en");
    const limit = count > this.#cells.length ? ` Only ${drawn} at each end are drawn.` : "";
    return `The line from hexhit_line has ${cells}: ${names.join(" ")}.${limit}`;
  }

  /** @param {Painter} below @param {Painter} above */
  draw(below, above) {
    const outlines = this.#cells.map((cell) => /** @type {Point[]} */ (this.#core.corners(cell)));
    for (const corners of outlines) {
      below.polygon(corners, { fill: COLOURS.onLine });
      above.polygon(corners, { stroke: COLOURS.blue });
    }
    if (this.steps === 0) return;
    // The straight line stops short of the centres, where the names are.
    const [a, b] = [outlines[0], outlines[outlines.length - 1]].map(centreOf);
    const gap = Math.min(distanceBetween(a, outlines[0][0]) / 2 / distanceBetween(a, b), 0.5);
    above.line(between(a, b, gap), between(b, a, gap), { stroke: COLOURS.blue, width: 1.5 });
  }
}
