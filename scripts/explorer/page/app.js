// Joins the parts: input changes the scene, and the next frame shows it.

import { readAddress, writeAddress } from "./address.js";
import { Circles } from "./circles.js";
import { Controls } from "./controls.js";
import { Core } from "./core.js";
import { byId, notify, setText } from "./dom.js";
import { showsFloats } from "./guides.js";
import { Hexes } from "./hexes.js";
import { listenToKeys } from "./keyboard.js";
import { Pointers } from "./pointers.js";
import { showAnswers, showLegend } from "./readout.js";
import { Stage } from "./stage.js";
import { Swept } from "./swept.js";

/** @import {Action, Perform} from "./actions.js" */
/** @import {Scene} from "./scene.js" */

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MILLISECONDS = 300;
const MOST_PROBLEMS_SHOWN = 3;

class App {
  #stage = new Stage();
  #controls = new Controls();
  /** @type {Record<string, Scene>} */
  #scenes;
  /** @type {Scene} */
  #scene;
  #needsDrawing = true;
  #isFrameRequested = false;
  #addressTimer = 0;

  /** @param {Core} core */
  constructor(core) {
    this.#scenes = { circles: new Circles(core), swept: new Swept(core), hexes: new Hexes(core) };
    this.#scene = this.#scenes.circles;
  }

  run() {
    /** @type {Perform} */
    const perform = (action) => this.#perform(action);
    new Pointers(this.#stage.element, perform).listen();
    listenToKeys(this.#stage.element, perform);
    this.#controls.listen(perform);
    for (const [mode, scene] of Object.entries(this.#scenes)) {
      const button = document.querySelector(`[data-mode="${mode}"]`);
      button?.addEventListener("click", () => perform(() => this.#switchTo(scene)));
    }
    // A link names one mode, and the others' state then joins it. A bad address stays to be mended.
    addEventListener("hashchange", () => this.#followAddress() && this.#saveAddress());
    this.#followAddress();
    this.#stage.watchSize(() => {
      this.#needsDrawing = true;
      this.#showFrame();
    });
  }

  /** @param {Scene} scene */
  #switchTo(scene) {
    this.#scene = scene;
    this.#controls.discardEntries();
  }

  /** @returns {boolean} whether all of it was good */
  #followAddress() {
    clearTimeout(this.#addressTimer);
    const { scene, problems } = readAddress(location.hash, this.#scenes);
    this.#switchTo(scene);
    const listed = problems.slice(0, MOST_PROBLEMS_SHOWN).join("; ");
    const more = problems.length > MOST_PROBLEMS_SHOWN ? "; and more" : "";
    notify(listed && `Part of the address was ignored. ${listed}${more}.`);
    this.#redraw();
    return problems.length === 0;
  }

  /** @param {Action} action */
  #perform(action) {
    action(this.#scene, this.#stage.viewOf(this.#scene));
    this.#redraw();
    this.#saveAddress();
  }

  #saveAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => history.replaceState(null, "", writeAddress(this.#scene, this.#scenes)),
      ADDRESS_DELAY_MILLISECONDS,
    );
  }

  #redraw() {
    this.#needsDrawing = true;
    byId("legend").setAttribute("aria-busy", "true");
    this.#requestFrame();
  }

  #requestFrame() {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame(() => {
      this.#isFrameRequested = false;
      this.#showFrame();
    });
  }

  #showFrame() {
    const scene = this.#scene;
    if (this.#needsDrawing) {
      this.#needsDrawing = false;
      this.#stage.draw(scene);
      showAnswers(scene);
      this.#controls.show(scene);
    }
    const { overlay } = this.#stage;
    const view = this.#stage.viewOf(scene);
    const trial = scene.state.overlay ? scene.trial() : null;
    overlay.advance(trial, view, scene.state.ties);
    showLegend(scene, trial, overlay.survey, showsFloats(view));
    byId("legend").setAttribute("aria-busy", String(!overlay.isDone));
    if (!overlay.isDone) this.#requestFrame();
  }
}

export async function start() {
  try {
    const core = await Core.load();
    setText(byId("version"), core.version);
    new App(core).run();
  } catch (error) {
    notify(`The explorer could not start: ${error}`);
    throw error;
  }
}
