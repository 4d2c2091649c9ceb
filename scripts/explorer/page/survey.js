// Judges the float under each pixel of a picture, row by row.

import { Verdict } from "./core.js";
import { toFloat } from "./floats.js";
import { FAULTS } from "./palette.js";

/** @import {Trial} from "./scene.js" */
/** @import {View} from "./view.js" */

/** Each verdict's colour, as one of ImageData's pixels. */
const INKS = Uint32Array.from(Object.values(Verdict), (verdict) => {
  const colour = FAULTS[verdict]?.colour;
  if (!colour) return 0;
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
});

/**
 * The distinct floats under the pixels of one axis. Float i covers starts[i] up to starts[i + 1].
 * @param {number} low @param {number} high @param {number} pixels
 */
function sampleAxis(low, high, pixels) {
  /** @type {number[]} */
  const floats = [];
  const starts = [];
  for (let pixel = 0; pixel < pixels; pixel++) {
    const value = toFloat(low + ((high - low) * (pixel + 0.5)) / pixels);
    if (value === floats.at(-1)) continue;
    floats.push(value);
    starts.push(pixel);
  }
  return { floats: Float32Array.from(floats), starts: [...starts, pixels] };
}

export class Survey {
  #trial;
  #columns;
  #rows;
  #inks;
  #nextRow = 0;

  /**
   * @param {Trial} trial @param {View} view @param {{width: number, height: number}} size
   * @param {boolean} marksTies
   */
  constructor(trial, { topLeft, bottomRight }, { width, height }, marksTies) {
    this.#inks = INKS.map((ink, verdict) => (verdict !== Verdict.otherTie || marksTies ? ink : 0));
    this.#trial = trial;
    this.#columns = sampleAxis(topLeft.x, bottomRight.x, width);
    this.#rows = sampleAxis(topLeft.y, bottomRight.y, height);
    this.points = this.#columns.floats.length * this.#rows.floats.length;
    /** The points so far, by verdict. "Right" is not counted. */
    this.counts = Object.values(Verdict).map(() => 0);
  }

  get isDone() {
    return this.#nextRow === this.#rows.floats.length;
  }

  /**
   * Paints further rows: at least one, and then until the deadline.
   * @param {ImageData} image of the survey's width and height @param {number} deadline
   * @returns {{top: number, bottom: number}} the band of pixels painted
   */
  advance(image, deadline) {
    const { floats, starts } = this.#rows;
    const pixels = new Uint32Array(image.data.buffer);
    const top = starts[this.#nextRow];
    do {
      const row = this.#nextRow++;
      const line = pixels.subarray(starts[row] * image.width, (starts[row] + 1) * image.width);
      this.#paintLine(line, this.#trial.judgeRow(this.#columns.floats, floats[row]));
      for (let y = starts[row] + 1; y < starts[row + 1]; y++) pixels.set(line, y * image.width);
    } while (!this.isDone && performance.now() < deadline);
    return { top, bottom: starts[this.#nextRow] };
  }

  /** @param {Uint32Array} line @param {Uint8Array} verdicts */
  #paintLine(line, verdicts) {
    const { starts } = this.#columns;
    line.fill(0);
    for (let column = 0; column < verdicts.length; column++) {
      const verdict = verdicts[column];
      if (verdict === Verdict.right) continue;
      this.counts[verdict]++;
      for (let x = starts[column]; x < starts[column + 1]; x++) line[x] = this.#inks[verdict];
    }
  }
}
