// The moving mode: a red circle that travels during one step, and a blue one at rest.

import { Verdict } from "./core.js";
import { drawDisc, frameAround, grabCircle } from "./discs.js";
import { circle, float, numbers } from "./fields.js";
import { formatPoint, toFloat, toFloatPoint } from "./floats.js";
import { bearing, between, distanceBetween, nearestOnOutline, onCircle } from "./geometry.js";
import { drawGraphPaper } from "./guides.js";
import { COLOURS } from "./palette.js";
import { COMMON_DEFAULTS, commonFields } from "./scene.js";

/** @import {Core, Implementation, Point} from "./core.js" */
/** @import {Painter, Style} from "./painter.js" */
/** @import {Reading, Scene, Trial} from "./scene.js" */
/** @import {View} from "./view.js" */

const RIGHT_ANGLE = Math.PI / 2;

/** @implements {Scene} */
export class Swept {
  #core;
  mode = "swept";
  /** @type {string[]} */
  layoutNames = [];
  defaults = {
    red: { x: 40, y: 200, r: 15 },
    move: { dx: 320, dy: -100 },
    blue: { x: 220, y: 175, r: 35 },
    impl: "ends-only",
    ...COMMON_DEFAULTS,
  };
  state = this.defaults;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.implementations = core.implementations("swept");
    const move = numbers({ dx: float, dy: float });
    this.fields = { red: circle, move, blue: circle, ...commonFields(this.implementations) };
    this.update({ view: this.home() });
  }

  /** @param {object} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    this.#core.useMover({ ...this.state.red, ...this.state.move });
  }

  shapeSize() {
    return this.#reach() || 1;
  }

  home() {
    return frameAround([this.state.red, this.#redAt(1), this.state.blue]);
  }

  probe() {
    return this.state.blue;
  }

  /** @param {Point} point */
  moveProbe({ x, y }) {
    this.update({ blue: { ...this.state.blue, x, y } });
  }

  /** @param {Point} point */
  tap(point) {
    this.moveProbe(point);
  }

  clear() {
    const { red, move, blue } = this.defaults;
    this.update({ red, move, blue });
    this.update({ view: this.home() });
  }

  /** @param {View} view @param {Point} pixel */
  grab(view, pixel) {
    const { red, blue } = this.state;
    /** @param {Point} end */
    const aim = ({ x, y }) =>
      this.update({ move: { dx: toFloat(x - red.x), dy: toFloat(y - red.y) } });
    // The end comes first, so that it can be drawn out of a circle at rest.
    return grabCircle(view, pixel, [
      { circle: this.#redAt(1), moveTo: aim },
      { circle: red, moveTo: (to) => this.update({ red: { ...red, ...to } }) },
      { circle: blue, moveTo: (to) => this.moveProbe(to) },
    ]);
  }

  nearestBoundary() {
    const { red, blue } = this.state;
    const foot = nearestOnOutline([red, this.#redAt(1)], blue);
    // From the path itself, rounding would decide which way is out.
    const isOnPath = distanceBetween(foot, blue) < this.#reach() / 1024;
    const outwards = isOnPath ? this.#heading() + RIGHT_ANGLE : bearing(foot, blue);
    return onCircle(foot, this.#reach(), outwards);
  }

  /** @returns {Trial} */
  trial() {
    const { impl, red, move, blue } = this.state;
    return {
      key: JSON.stringify([this.mode, impl, red, move, blue.r]),
      faults: [Verdict.falseHit, Verdict.falseMiss, Verdict.otherTie],
      judgeRow: (xs, y) => this.#core.judgeSwept(this.implementations[impl], xs, y, blue.r),
    };
  }

  /** @returns {Reading} */
  read() {
    const core = this.#core;
    const { blue } = this.state;
    const isHit = core.swept(blue);
    const time = core.sweptTime(blue);
    const tie = core.isGraze(blue) ? " The circles only graze: a tie, which hits." : "";
    return {
      headline: isHit ? `HIT at t = ${Number(time.toPrecision(4))}` : "No hit",
      isHit,
      detail: `For the blue centre at ${formatPoint(blue)}.${tie}`,
      footnote: this.#describeContact(time),
      answerOf: (/** @type {Implementation} */ impl) => {
        const [verdict] = core.judgeSwept(impl, Float32Array.of(blue.x), blue.y, blue.r);
        return { text: isHit === (verdict === Verdict.right) ? "hit" : "miss", verdict };
      },
    };
  }

  /** @param {Painter} below @param {Painter} above */
  draw(below, above) {
    const { red, blue } = this.state;
    const end = this.#redAt(1);
    // The fill covers the lines inside the zone, and leaves its outline.
    this.#drawHitZone(below, { stroke: COLOURS.ink, width: 2.5, dash: [6, 5] });
    this.#drawHitZone(below, { fill: COLOURS.hitZone });
    drawGraphPaper(below);
    drawDisc(below, above, blue, "blue");
    drawDisc(below, above, red, "red");
    above.line(red, end, { stroke: COLOURS.red, width: 1.5 });
    above.circle(end, { stroke: COLOURS.red, width: 2, dash: [3, 4] });
    above.dot(end, COLOURS.red);
    const label = { colour: COLOURS.ink, bold: true, dy: -red.r * above.view.scale - 10 };
    above.text(red, "start", label);
    above.text(end, "end", { ...label, dy: -label.dy });

    const time = this.#core.sweptTime(blue);
    if (time <= 0) return;
    const touching = this.#redAt(time);
    above.circle(touching, { fill: COLOURS.paperVeil, stroke: COLOURS.ink, width: 2 });
    above.dot(between(touching, blue, red.r / this.shapeSize()), COLOURS.ink);
    above.text(touching, "first contact", label);
  }

  /** @param {number} time */
  #describeContact(time) {
    if (time < 0) return "They never touch, so hexhit_swept_timef gives -1.";
    if (time === 0) return "They are in contact from the start.";
    const centre = formatPoint(toFloatPoint(this.#redAt(time)));
    return `hexhit_swept_timef gives first contact at t = ${time}. Red is then at ${centre}.`;
  }

  /**
   * The places of the blue centre that are hit.
   * @param {Painter} painter @param {Style} style
   */
  #drawHitZone(painter, style) {
    const r = this.#reach();
    const ends = [this.state.red, this.#redAt(1)];
    for (const centre of ends) painter.circle({ ...centre, r }, style);
    const [left, right] = [-RIGHT_ANGLE, RIGHT_ANGLE].map((turn) =>
      ends.map((centre) => onCircle(centre, r, this.#heading() + turn)),
    );
    painter.polygon([...left, ...right.reverse()], style);
  }

  /** @param {number} time */
  #redAt(time) {
    const { red, move } = this.state;
    return { x: red.x + time * move.dx, y: red.y + time * move.dy, r: red.r };
  }

  #heading() {
    return Math.atan2(this.state.move.dy, this.state.move.dx);
  }

  #reach() {
    return this.state.red.r + this.state.blue.r;
  }
}
