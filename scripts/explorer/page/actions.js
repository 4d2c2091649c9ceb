// What a person can do to a scene, whether by pointer, key or button.

import { nextFloat, toFloatPoint } from "./floats.js";
import { fittedFrame } from "./scene.js";
import { limitFrame, usefulStep } from "./view.js";

/** @import {Point} from "./core.js" */
/** @import {Scene} from "./scene.js" */
/** @import {View} from "./view.js" */
/** @typedef {(scene: Scene, view: View) => void} Action */
/** @typedef {(action: Action) => void} Perform */

const FLOATS_ACROSS_CLOSE_UP = 32;
const PAN_PIXELS = 40;
const NUDGE_PIXELS = 8;

/** @param {Point} from @param {Point} to @param {number} [factor] @returns {Action} */
export function moveView(from, to, factor = 1) {
  return (scene, view) => scene.update({ view: view.moved(from, to, factor, scene.shapeSize()) });
}

/** @param {Point} direction @returns {Action} */
export function pan({ x, y }) {
  return moveView({ x: x * PAN_PIXELS, y: y * PAN_PIXELS }, { x: 0, y: 0 });
}

/** Zooms on the probe while that is in sight. @param {number} factor @returns {Action} */
function zoom(factor) {
  return (scene, view) => {
    const probe = scene.probe();
    const pixel = probe && view.toScreen(probe);
    const anchor = pixel && view.shows(pixel) ? pixel : view.middle;
    moveView(anchor, anchor, factor)(scene, view);
  };
}

/**
 * Moves the probe a few pixels, and at least one float.
 * @param {Point} direction @returns {Action}
 */
export function nudge(direction) {
  return (scene, view) => {
    const { x, y } = scene.probe() ?? view.floatAt(view.middle);
    const point = { x, y };
    const axis = direction.x === 0 ? "y" : "x";
    const pixel = view.toScreen(point);
    pixel[axis] += direction[axis] * NUDGE_PIXELS;
    const moved = view.floatAt(pixel)[axis];
    point[axis] = moved === point[axis] ? nextFloat(moved, direction[axis]) : moved;
    scene.moveProbe(point);
  };
}

/** By the names that the buttons carry. @satisfies {Record<string, Action>} */
export const COMMANDS = {
  zoomIn: zoom(2),
  zoomOut: zoom(1 / 2),
  home(scene) {
    scene.update({ view: fittedFrame(scene) });
  },
  closeUp(scene) {
    const boundary = scene.nearestBoundary();
    if (!boundary) return;
    const point = toFloatPoint(boundary);
    const span = FLOATS_ACROSS_CLOSE_UP * usefulStep(point, scene.shapeSize());
    scene.moveProbe(point);
    scene.update({ view: limitFrame({ ...point, span }, scene.shapeSize()) });
  },
  tapMiddle(scene, view) {
    scene.tap(view.floatAt(view.middle));
  },
  clear(scene) {
    scene.clear();
  },
};
