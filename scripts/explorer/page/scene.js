// What the modes have in common, and what the rest of the page asks of each.

import { flag, frame, oneOf } from "./fields.js";
import { limitFrame } from "./view.js";

/** @import {Implementation, Point} from "./core.js" */
/** @import {Fields} from "./fields.js" */
/** @import {Painter} from "./painter.js" */
/** @import {Frame, View} from "./view.js" */

/** @typedef {{impl: string, overlay: boolean, ties: boolean, view: Frame}} CommonState */
/** @typedef {{text: string, verdict: number}} Answer */
/**
 * @typedef {object} Reading
 * @property {string} headline
 * @property {boolean} isHit
 * @property {string} detail
 * @property {string} [footnote]
 * @property {string} [mark] how the picture shows an answer that differs from the truth
 * @property {(impl: Implementation) => Answer} answerOf
 */
/**
 * An implementation on trial. Trials with equal keys give equal verdicts.
 * @typedef {object} Trial
 * @property {string} key
 * @property {number[]} faults the verdicts that it can give, besides "right"
 * @property {(xs: Float32Array, y: number) => Uint8Array} judgeRow
 */
/**
 * @typedef {object} Scene
 * @property {string} mode
 * @property {Record<string, Implementation>} implementations
 * @property {Fields} fields
 * @property {string[]} layoutNames the fields whose values can be refused together
 * @property {Readonly<CommonState & Record<string, any>>} defaults
 * @property {Readonly<CommonState & Record<string, any>>} state
 * @property {(changes: object) => void} update throws a Refusal, and then changes nothing
 * @property {(changes: object) => object} [amend] adds what must change with the form's entries
 * @property {() => number} shapeSize a length typical of the shapes
 * @property {() => Frame} home
 * @property {() => Point | null} probe the point whose answers are listed
 * @property {(point: Point) => void} moveProbe
 * @property {(point: Point) => void} tap
 * @property {() => void} clear
 * @property {(view: View, pixel: Point) => ((to: Point) => void) | null} grab starts a drag
 * @property {() => Point | null} nearestBoundary where, near the probe, the true answer changes
 * @property {() => Trial | null} trial null if the implementation does not take the layout
 * @property {() => Reading} read
 * @property {(below: Painter, above: Painter) => void} draw below and above the overlay
 */

/** @param {Record<string, Implementation>} implementations @returns {Fields} */
export function commonFields(implementations) {
  return { impl: oneOf(Object.keys(implementations)), overlay: flag, ties: flag, view: frame };
}

/** Each scene replaces the view with its own. */
export const COMMON_DEFAULTS = { overlay: true, ties: false, view: { x: 0, y: 0, span: 1 } };

/** @param {Scene} scene */
export function fittedFrame(scene) {
  return limitFrame(scene.home(), scene.shapeSize());
}
