// Between one control and the state. A control's name is a field; data-part picks one of its
// numbers.

import { Refusal } from "./fields.js";

/** @import {Field} from "./fields.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {unknown} target @returns {target is Control} */
export function isControl(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/**
 * @param {Scene} scene @param {Control} control
 * @returns {[string | null, Field<any>]} the part's name, if it is one, and its field
 */
function partOf(scene, { name, dataset }) {
  const field = scene.fields[name];
  return field.parts ? Object.entries(field.parts)[Number(dataset.part)] : [null, field];
}

/** What the state holds for this control. @param {Scene} scene @param {Control} control */
export function heldText(scene, control) {
  const [part, field] = partOf(scene, control);
  const value = scene.state[control.name];
  return field.format(part ? value[part] : value);
}

/** @param {Scene} scene @param {Control} control */
export function showValue(scene, control) {
  const text = heldText(scene, control);
  if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    control.checked = control.value === text;
  } else {
    control.value = text;
  }
}

/** @param {Control} control */
function enteredText(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return control.checked ? "on" : "off";
  }
  return control.value;
}

/** As the page has it, such as "Red radius". @param {Control} control */
function labelOf(control) {
  const heading = control.closest("fieldset")?.querySelector("legend");
  const words = [heading, control.labels?.[0]?.firstChild].map((node) => node?.textContent ?? "");
  return words.join(" ").trim();
}

/** Throws a Refusal that names the control. @param {Scene} scene @param {Control} control */
export function enteredValue(scene, control) {
  try {
    return partOf(scene, control)[1].parse(enteredText(control));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${labelOf(control)}: ${error.message}`) : error;
  }
}

/**
 * Puts the entries into the state: all of them or, with a Refusal, none.
 * @param {Scene} scene @param {Control[]} controls
 */
export function enter(scene, controls) {
  /** @type {Record<string, any>} */
  const changes = {};
  for (const control of controls) {
    const { name } = control;
    const [part] = partOf(scene, control);
    const value = enteredValue(scene, control);
    changes[name] = part ? { ...(changes[name] ?? scene.state[name]), [part]: value } : value;
  }
  scene.update(scene.amend?.(changes) ?? changes);
}
