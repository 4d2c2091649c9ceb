// The layer that shows where an implementation errs. A large screen takes longer than a frame to
// judge, so a draft appears at once, and every device pixel follows while the view is at rest.

import { context2d } from "./dom.js";
import { Survey } from "./survey.js";

/** @import {Trial} from "./scene.js" */
/** @import {View} from "./view.js" */

const DRAFT_POINTS = 60_000;
const MILLISECONDS_PER_FRAME = 10;

export class Overlay {
  #context;
  #draft = context2d(document.createElement("canvas"));
  #image = new ImageData(1, 1);
  #key = "";
  /** @type {Survey | null} */
  survey = null;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  get isDone() {
    return this.survey?.isDone ?? true;
  }

  /** Starts afresh, as is needed once resizing has wiped the canvas. */
  forget() {
    this.#key = "";
  }

  /**
   * Does one frame's work.
   * @param {Trial | null} trial @param {View} view @param {boolean} marksTies
   */
  advance(trial, view, marksTies) {
    const key = JSON.stringify([trial?.key, view.frame, marksTies]);
    if (key !== this.#key) {
      this.#key = key;
      this.#begin(trial, view, marksTies);
    } else if (this.survey && !this.survey.isDone) {
      this.#paint(this.survey, performance.now() + MILLISECONDS_PER_FRAME);
    }
  }

  /** @param {Trial | null} trial @param {View} view @param {boolean} marksTies */
  #begin(trial, view, marksTies) {
    const { width, height } = this.#context.canvas;
    this.#context.clearRect(0, 0, width, height);
    this.survey = trial && new Survey(trial, view, { width, height }, marksTies);
    if (!trial || !this.survey) return;
    if (this.survey.points <= DRAFT_POINTS) this.#paint(this.survey, Infinity);
    else this.#paintDraft(trial, view, marksTies);
  }

  /** @param {Survey} survey @param {number} deadline */
  #paint(survey, deadline) {
    const { width, height } = this.#context.canvas;
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const { top, bottom } = survey.advance(this.#image, deadline);
    this.#context.putImageData(this.#image, 0, 0, 0, top, width, bottom - top);
  }

  /** @param {Trial} trial @param {View} view @param {boolean} marksTies */
  #paintDraft(trial, view, marksTies) {
    const { width, height } = this.#context.canvas;
    const shrink = Math.sqrt(DRAFT_POINTS / (width * height));
    const image = new ImageData(Math.ceil(width * shrink), Math.ceil(height * shrink));
    new Survey(trial, view, image, marksTies).advance(image, Infinity);
    this.#draft.canvas.width = image.width;
    this.#draft.canvas.height = image.height;
    this.#draft.putImageData(image, 0, 0);
    this.#context.drawImage(this.#draft.canvas, 0, 0, width, height);
  }
}
