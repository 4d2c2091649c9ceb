// The hexes mode: up to two picked points, A and B, on a map.

import { isCell, Verdict } from "./core.js";
import { flag, optional, point as pointField, Refusal } from "./fields.js";
import { formatPoint, toFloatPoint } from "./floats.js";
import { between, nearestOnOutline } from "./geometry.js";
import { HexLine } from "./hex-line.js";
import { cellName, centreOf, HexMap } from "./hex-map.js";
import { checkSide, DEFAULT_LAYOUT, LAYOUT_FIELDS, suitableTile } from "./layout.js";
import { COLOURS } from "./palette.js";
import { COMMON_DEFAULTS, commonFields } from "./scene.js";

/** @import {Core, Implementation, Layout, Point} from "./core.js" */
/** @import {Painter} from "./painter.js" */
/** @import {Answer, CommonState, Reading, Scene, Trial} from "./scene.js" */
/** @typedef {{a: Point | null, b: Point | null, rectangles: boolean}} Marks */

const SIZES_ACROSS_HOME = 13;

/** @implements {Scene} */
export class Hexes {
  #core;
  #map;
  mode = "hexes";
  layoutNames = Object.keys(LAYOUT_FIELDS);
  /** @type {Layout & Marks & CommonState} */
  defaults = {
    ...DEFAULT_LAYOUT,
    a: null,
    b: null,
    rectangles: false,
    impl: "rough",
    ...COMMON_DEFAULTS,
  };
  state = this.defaults;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.#map = new HexMap(core);
    this.implementations = core.implementations("hex");
    const marks = { a: optional(pointField), b: optional(pointField), rectangles: flag };
    this.fields = { ...LAYOUT_FIELDS, ...marks, ...commonFields(this.implementations) };
    this.update({ view: this.home() });
  }

  /** @param {object} changes */
  update(changes) {
    const state = { ...this.state, ...changes };
    checkSide(state);
    const fault = this.#core.useLayout(state);
    if (fault) throw new Refusal(fault);
    this.state = state;
  }

  /** A choice of shape or top is never refused over the tile. @param {object} changes */
  amend(changes) {
    const layout = { ...this.state, ...changes };
    return layout.shape === "tile" ? { tile: suitableTile(layout), ...changes } : changes;
  }

  shapeSize() {
    const { shape, size, tile } = this.state;
    return shape === "regular" ? size : Math.max(tile.width, tile.height) / 2;
  }

  home() {
    return { ...this.state.origin, span: SIZES_ACROSS_HOME * this.shapeSize() };
  }

  probe() {
    return this.state.b ?? this.state.a;
  }

  /** @param {Point} point */
  moveProbe(point) {
    this.update(this.state.b ? { b: point } : { a: point });
  }

  /** A third pick starts a new pair. @param {Point} point */
  tap(point) {
    const { a, b } = this.state;
    this.update(a && !b ? { b: point } : { a: point, b: null });
  }

  clear() {
    this.update({ a: null, b: null });
  }

  grab() {
    return null;
  }

  /** The edge itself may belong to a neighbour, and a pick must stay in its cell. */
  nearestBoundary() {
    const point = toFloatPoint(this.probe() ?? this.state.view);
    const cell = this.#map.cellAt(point);
    const corners = this.#core.corners(cell);
    if (!corners) return null;
    const edge = nearestOnOutline(corners, point);
    for (let share = Number.EPSILON; share < 1; share *= 2) {
      const inside = toFloatPoint(between(edge, centreOf(corners), share));
      if (cellName(this.#map.cellAt(inside)) === cellName(cell)) return inside;
    }
    return point;
  }

  /** @returns {Trial | null} */
  trial() {
    const { shape, size, tile, origin, top, coords } = this.state;
    const impl = this.implementations[this.state.impl];
    if (!this.#core.pick(impl, origin)) return null;
    return {
      key: JSON.stringify([this.mode, impl.name, shape, size, tile, origin, top, coords]),
      faults: [Verdict.wrongCell, Verdict.otherTie],
      judgeRow: (xs, y) => this.#core.judgePicks(impl, xs, y),
    };
  }

  /** @returns {Reading} */
  read() {
    const picks = this.#picks();
    const last = picks.at(-1);
    const parts = picks.map(({ label, cell }) => `${label} (${cellName(cell)})`);
    let headline = parts.join(" to ") || "Pick a hexagon";
    const line = this.#line();
    if (line) headline += `: ${line.steps} ${line.steps === 1 ? "step" : "steps"}`;
    let detail = "Click or touch the map. A second pick gives the distance.";
    if (last) {
      const tie = this.#core.isOnEdge(last.point) ? " It lies exactly on an edge: a tie." : "";
      detail = `For point ${last.label} at ${formatPoint(last.point)}.${tie}`;
    }
    return {
      headline,
      isHit: false,
      detail,
      footnote: line?.describe() ?? "The cells of the line between two picks are listed here.",
      mark: this.#differingAnswer() ? "the dashed hexagon" : "",
      answerOf: (impl) => this.#answerOf(impl),
    };
  }

  /** @param {Painter} below @param {Painter} above */
  draw(below, above) {
    const picks = this.#picks();
    const outlines = picks.flatMap(({ cell }) => {
      const corners = this.#core.corners(cell);
      return corners ? [corners] : [];
    });
    this.#map.draw(above, this.state.rectangles);
    this.#line()?.draw(below, above);
    for (const corners of outlines) {
      below.polygon(corners, { fill: COLOURS.picked });
      above.polygon(corners, { stroke: COLOURS.blue, width: 2.5 });
    }
    const answer = this.#differingAnswer();
    if (answer) above.polygon(answer, { stroke: COLOURS.ink, width: 2, dash: [6, 5] });
    for (const { label, point } of picks) {
      above.dot(point, COLOURS.ink);
      above.text(point, label, { colour: COLOURS.ink, bold: true, dx: 11, dy: -10 });
    }
  }

  /** The corners of the cell that the chosen implementation names, if that is another. */
  #differingAnswer() {
    const probe = this.probe();
    const answer = probe && this.#core.pick(this.implementations[this.state.impl], probe);
    if (!answer || cellName(answer) === cellName(this.#map.cellAt(probe))) return null;
    return this.#core.corners(answer);
  }

  #line() {
    const [from, to] = this.#picks().map(({ cell }) => cell).filter(isCell);
    return to ? new HexLine(this.#core, from, to) : null;
  }

  #picks() {
    return Object.entries({ A: this.state.a, B: this.state.b }).flatMap(([label, point]) =>
      point ? [{ label, point, cell: this.#map.cellAt(point) }] : [],
    );
  }

  /** @param {Implementation} impl @returns {Answer} */
  #answerOf(impl) {
    const probe = this.probe();
    const cell = this.#core.pick(impl, probe ?? this.state.origin);
    if (!cell) return { text: "unsupported", verdict: Verdict.right };
    if (!probe) return { text: "", verdict: Verdict.right };
    const [verdict] = this.#core.judgePicks(impl, Float32Array.of(probe.x), probe.y);
    return { text: cellName(cell), verdict };
  }
}
