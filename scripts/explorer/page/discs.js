// Circles on the stage: how they are framed, picked up and drawn.

import { distanceBetween } from "./geometry.js";
import { COLOURS } from "./palette.js";

/** @import {Circle, Point} from "./core.js" */
/** @import {Painter} from "./painter.js" */
/** @import {Frame, View} from "./view.js" */

/** Large enough for a finger, so that a circle of radius 0 can still be dragged. */
const HANDLE_PIXELS = 22;

/** @param {Circle[]} circles @returns {Frame} */
export function frameAround(circles) {
  const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const low = Math.min(...circles.map((circle) => circle[axis] - circle.r));
    const high = Math.max(...circles.map((circle) => circle[axis] + circle.r));
    return { middle: (low + high) / 2, length: high - low };
  });
  const span = 1.5 * Math.max(across.length, down.length) || 1;
  return { x: across.middle, y: down.middle, span };
}

/**
 * Starts to drag the smallest circle under the pointer, since a larger one can be held elsewhere.
 * @param {View} view @param {Point} pixel
 * @param {{circle: Circle, moveTo: (centre: Point) => void}[]} candidates
 * @returns {((to: Point) => void) | null}
 */
export function grabCircle(view, pixel, candidates) {
  const [held] = candidates
    .map(({ circle, moveTo }) => {
      const centre = view.toScreen(circle);
      const radius = circle.r * view.scale;
      // A circle that fills the stage is held by its centre alone, or nothing would be left to pan.
      const body = radius < Math.min(view.width, view.height) / 2 ? radius : 0;
      const reach = Math.max(body, HANDLE_PIXELS);
      return { moveTo, centre, reach, away: distanceBetween(centre, pixel) };
    })
    .filter(({ away, reach }) => away <= reach)
    .sort((a, b) => a.reach - b.reach || a.away - b.away);
  if (!held) return null;
  const { centre, moveTo } = held;
  return (to) =>
    moveTo(view.floatAt({ x: centre.x + to.x - pixel.x, y: centre.y + to.y - pixel.y }));
}

/**
 * @param {Painter} below @param {Painter} above
 * @param {Circle} circle @param {"red" | "blue"} colour
 */
export function drawDisc(below, above, circle, colour) {
  const { frame, scale, width, height } = below.view;
  // Far from its rim a circle would only tint the whole stage.
  const pixelsToRim = (circle.r - distanceBetween(circle, frame)) * scale;
  if (pixelsToRim < Math.hypot(width, height)) {
    below.circle(circle, { fill: COLOURS[`${colour}Fill`] });
  }
  above.circle(circle, { stroke: COLOURS[colour], width: 2 });
  above.dot(circle, COLOURS[colour]);
}
