// The circles mode: a red circle, a blue one, and whether they hit.

import { Verdict } from "./core.js";
import { drawDisc, frameAround, grabCircle } from "./discs.js";
import { circle } from "./fields.js";
import { formatPoint } from "./floats.js";
import { bearing, onCircle } from "./geometry.js";
import { drawGraphPaper } from "./guides.js";
import { COLOURS } from "./palette.js";
import { COMMON_DEFAULTS, commonFields } from "./scene.js";

/** @import {Core, Implementation, Point} from "./core.js" */
/** @import {Painter} from "./painter.js" */
/** @import {Reading, Scene, Trial} from "./scene.js" */
/** @import {View} from "./view.js" */

/** @implements {Scene} */
export class Circles {
  #core;
  mode = "circles";
  /** @type {string[]} */
  layoutNames = [];
  defaults = {
    red: { x: 30, y: 30, r: 30 },
    blue: { x: 250, y: 250, r: 60 },
    impl: "squared",
    ...COMMON_DEFAULTS,
  };
  state = this.defaults;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.implementations = core.implementations("circle");
    this.fields = { red: circle, blue: circle, ...commonFields(this.implementations) };
    this.update({ view: this.home() });
  }

  /** @param {object} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
  }

  shapeSize() {
    return this.#contactRing().r || 1;
  }

  home() {
    return frameAround([this.state.red, this.state.blue]);
  }

  probe() {
    return this.state.red;
  }

  /** @param {Point} point */
  moveProbe({ x, y }) {
    this.update({ red: { ...this.state.red, x, y } });
  }

  /** @param {Point} point */
  tap(point) {
    this.moveProbe(point);
  }

  clear() {
    this.update({ red: this.defaults.red, blue: this.defaults.blue });
    this.update({ view: this.home() });
  }

  /** @param {View} view @param {Point} pixel */
  grab(view, pixel) {
    const candidates = /** @type {const} */ (["red", "blue"]).map((name) => ({
      circle: this.state[name],
      moveTo: (/** @type {Point} */ to) => this.update({ [name]: { ...this.state[name], ...to } }),
    }));
    return grabCircle(view, pixel, candidates);
  }

  nearestBoundary() {
    const ring = this.#contactRing();
    return onCircle(ring, ring.r, bearing(ring, this.state.red));
  }

  /** @returns {Trial} */
  trial() {
    const { impl, red, blue } = this.state;
    return {
      key: JSON.stringify([this.mode, impl, red.r, blue]),
      faults: [Verdict.falseHit, Verdict.falseMiss, Verdict.otherTie],
      judgeRow: (xs, y) => this.#core.judgeHits(this.implementations[impl], xs, y, red.r, blue),
    };
  }

  /** @returns {Reading} */
  read() {
    const core = this.#core;
    const { red, blue } = this.state;
    const isHit = core.hit(this.implementations.exact, red, blue);
    const tie = core.isTangent(red, blue) ? " The circles touch exactly: a tie, which hits." : "";
    return {
      headline: isHit ? "HIT!" : "No hit",
      isHit,
      detail: `For the red centre at ${formatPoint(red)}.${tie}`,
      answerOf: (/** @type {Implementation} */ impl) => ({
        text: core.hit(impl, red, blue) ? "hit" : "miss",
        verdict: core.judgeHits(impl, Float32Array.of(red.x), red.y, red.r, blue)[0],
      }),
    };
  }

  /** @param {Painter} below @param {Painter} above */
  draw(below, above) {
    const { red, blue } = this.state;
    below.circle(this.#contactRing(), { fill: COLOURS.hitZone });
    drawGraphPaper(below);
    above.circle(this.#contactRing(), { stroke: COLOURS.ink, dash: [6, 5] });
    drawDisc(below, above, blue, "blue");
    drawDisc(below, above, red, "red");
  }

  /** Where the red centre is when the circles touch. */
  #contactRing() {
    const { red, blue } = this.state;
    return { ...blue, r: red.r + blue.r };
  }
}
