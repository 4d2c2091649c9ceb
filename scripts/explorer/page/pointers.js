// Mouse, pen and fingers on the stage: tap, drag, pinch and wheel.

import { moveView } from "./actions.js";
import { clamp } from "./floats.js";
import { between, distanceBetween } from "./geometry.js";

/** @import {Perform} from "./actions.js" */
/** @import {Point} from "./core.js" */

/** A hand is never quite still, so a press that strays less than this is a tap. */
const TAP_PIXELS = { mouse: 5, fingerOrPen: 12 };
const WHEEL_PIXELS_PER_DOUBLING = 150;
const WHEEL_PIXELS_PER_LINE = 30;
/** A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts. */
const TOUCHPAD_PINCH_GAIN = 3;

export class Pointers {
  #stage;
  #perform;
  /** Where each pointer that is down last took effect. @type {Map<number, Point>} */
  #down = new Map();
  #mayBeTap = false;
  /** Moves the shape in hand. Without one, a drag pans. @type {((to: Point) => void) | null} */
  #dragShape = null;

  /** @param {HTMLElement} stage @param {Perform} perform */
  constructor(stage, perform) {
    this.#stage = stage;
    this.#perform = perform;
  }

  listen() {
    const stage = this.#stage;
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#release(event));
    stage.addEventListener("pointercancel", (event) => this.#down.delete(event.pointerId));
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    const pixel = this.#pixelOf(event);
    this.#stage.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pixel);
    const isAlone = this.#down.size === 1;
    this.#mayBeTap = isAlone;
    this.#perform((scene, view) => (this.#dragShape = isAlone ? scene.grab(view, pixel) : null));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#down.get(event.pointerId);
    if (!from) return;
    const to = this.#pixelOf(event);
    const slack = TAP_PIXELS[event.pointerType === "mouse" ? "mouse" : "fingerOrPen"];
    if (this.#mayBeTap && distanceBetween(from, to) < slack) return;
    this.#mayBeTap = false;
    const other = [...this.#down.values()].find((pixel) => pixel !== from);
    this.#down.set(event.pointerId, to);

    if (other) {
      const [before, after] = [from, to].map((pixel) => Math.max(distanceBetween(pixel, other), 1));
      this.#perform(moveView(between(from, other), between(to, other), after / before));
    } else if (this.#dragShape) {
      this.#perform(() => this.#dragShape?.(to));
    } else {
      this.#perform(moveView(from, to));
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const pixel = this.#down.get(event.pointerId);
    this.#down.delete(event.pointerId);
    if (pixel && this.#mayBeTap) this.#perform((scene, view) => scene.tap(view.floatAt(pixel)));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A drag is measured in the view where it began.
    if (this.#down.size > 0 && this.#dragShape) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE;
    const gain = event.ctrlKey ? TOUCHPAD_PINCH_GAIN : 1;
    const doublings = clamp((-event.deltaY * unit * gain) / WHEEL_PIXELS_PER_DOUBLING, -2, 2);
    const pixel = this.#pixelOf(event);
    this.#perform(moveView(pixel, pixel, 2 ** doublings));
  }

  /** @param {MouseEvent} event @returns {Point} */
  #pixelOf({ clientX, clientY }) {
    const { left, top } = this.#stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
