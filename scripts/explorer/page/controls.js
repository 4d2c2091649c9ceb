// Ties the form to the state. An entry that is refused stays in its field, marked, and is tried
// again with each later one: a new height may only be waiting for its side.

import { COMMANDS } from "./actions.js";
import { byId, notify } from "./dom.js";
import { enter, enteredValue, heldText, isControl, showValue } from "./entries.js";
import { refusalOf } from "./fields.js";
import { fittedFrame } from "./scene.js";

/** @import {Perform} from "./actions.js" */
/** @import {Control} from "./entries.js" */
/** @import {Scene} from "./scene.js" */

/** data-when="shape=tile" shows an element only while that, or another word of it, holds. */
const CONDITION = "data-when";

/**
 * Whether it sets the same number, or is a choice that hides the earlier entry's field.
 * @param {Control} control @param {Control} earlier
 */
function supersedes({ name, dataset }, earlier) {
  const isSame = name === earlier.name && dataset.part === earlier.dataset.part;
  return isSame || earlier.closest(`[${CONDITION}^="${name}="]`) !== null;
}

export class Controls {
  #form = byId("settings");
  /** Holds an unfinished entry, which must not be overwritten. @type {Control | null} */
  #typingIn = null;
  /**
   * Newest first, each with the text that it was to replace.
   * @type {{control: Control, held: string, reason: string}[]}
   */
  #refused = [];

  /** @param {Perform} perform */
  listen(perform) {
    /** @param {Event} event */
    const onEntry = ({ target, type }) => {
      if (!isControl(target)) return;
      // Half a number is not an error yet, so text waits for Enter, or for the focus to leave.
      const isText = target.type === "text";
      this.#typingIn = isText && type === "input" ? target : null;
      if (type === (target.type === "range" ? "input" : "change")) {
        perform((scene) => this.#accept(scene, target));
      }
    };
    this.#form.addEventListener("input", onEntry);
    this.#form.addEventListener("change", onEntry);
    this.#form.addEventListener("focusout", () => (this.#typingIn = null));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    byId("notice-close").addEventListener("click", () => perform(() => this.discardEntries()));
    for (const [name, command] of Object.entries(COMMANDS)) {
      const button = document.querySelector(`[data-command="${name}"]`);
      button?.addEventListener("click", () => perform(command));
    }
  }

  /** Lets every field show the state again, and takes the message away. */
  discardEntries() {
    this.#typingIn = null;
    this.#refused = [];
    this.#explain();
  }

  /** @param {Scene} scene */
  show(scene) {
    // A drag may since have replaced the value.
    const current = this.#refused.filter(({ control, held }) => held === heldText(scene, control));
    if (current.length < this.#refused.length) {
      this.#refused = current;
      this.#explain();
    }
    for (const control of this.#form.querySelectorAll("[name]")) {
      if (!isControl(control) || !(control.name in scene.fields)) continue;
      const isRefused = current.some((entry) => entry.control === control);
      if (!isRefused && control !== this.#typingIn) showValue(scene, control);
      control.setAttribute("aria-invalid", String(isRefused));
    }
    const facts = new Set([`mode=${scene.mode}`, `shape=${scene.state.shape}`]);
    for (const element of document.querySelectorAll(`[${CONDITION}]`)) {
      const conditions = element.getAttribute(CONDITION)?.split(" ") ?? [];
      element.toggleAttribute("hidden", !conditions.some((fact) => facts.has(fact)));
    }
    for (const button of document.querySelectorAll("[data-mode]")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-mode") === scene.mode));
    }
    document.body.className = scene.mode;
  }

  /** @param {Scene} scene @param {Control} changed */
  #accept(scene, changed) {
    const waiting = this.#refused.map(({ control }) => control);
    const controls = [changed, ...waiting.filter((control) => !supersedes(changed, control))];
    const sizeBefore = scene.shapeSize();

    const unreadable = controls.map((control) => refusalOf(() => enteredValue(scene, control)));
    const readable = controls.filter((_, at) => !unreadable[at]);
    const conflict = refusalOf(() => enter(scene, readable));
    this.#refused = controls.flatMap((control, at) => {
      // Entries that have no part in a conflict still take effect.
      const reason =
        unreadable[at] || (conflict && refusalOf(() => enter(scene, [control])) && conflict);
      return reason ? [{ control, held: heldText(scene, control), reason }] : [];
    });
    this.#explain();

    // A slider is watched as it moves, so the view holds still for it.
    if (scene.shapeSize() !== sizeBefore && changed.type !== "range") {
      scene.update({ view: fittedFrame(scene) });
    }
  }

  #explain() {
    const reason = this.#refused[0]?.reason;
    notify(reason ? `Not applied. ${reason[0].toUpperCase()}${reason.slice(1)}.` : "");
  }
}
