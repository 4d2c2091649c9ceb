// The state in the URL's fragment, as name=value pairs. Defaults are left out. The settings of a
// mode that is not showing carry its name, as in hexes.size=16.

import { oneOf, quote, refusalOf } from "./fields.js";
import { fittedFrame } from "./scene.js";
import { limitFrame } from "./view.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene @param {boolean} isShowing */
function pairsOf(scene, isShowing) {
  const prefix = isShowing ? "" : `${scene.mode}.`;
  /** @type {Record<string, unknown>} */
  const defaults = { ...scene.defaults, view: fittedFrame(scene) };
  return Object.entries(scene.fields).flatMap(([name, { format }]) => {
    const text = format(scene.state[name]);
    const isWanted = text !== format(defaults[name]) || (isShowing && name === "view");
    return isWanted ? [`${prefix}${name}=${text}`] : [];
  });
}

/** @param {Scene} showing @param {Record<string, Scene>} scenes */
export function writeAddress(showing, scenes) {
  const others = Object.values(scenes).filter((scene) => scene !== showing);
  const pairs = [showing, ...others].flatMap((scene) => pairsOf(scene, scene === showing));
  // A plus would be read back as a space. Only exponents have one, and they do without.
  return `#mode=${[showing.mode, ...pairs].join("&").replaceAll("+", "")}`;
}

/** @param {string[]} problems @param {string} subject @param {() => void} action */
function attempt(problems, subject, action) {
  const reason = refusalOf(action);
  if (reason) problems.push(`${subject}: ${reason}`);
}

/** @param {Scene} scene @param {Record<string, any>} given @param {string[]} problems */
function restore(scene, given, problems) {
  scene.update(scene.defaults);
  // A layout stands or falls as a whole, and takes no other setting with it.
  const others = Object.entries(given).filter(([name]) => !scene.layoutNames.includes(name));
  scene.update(Object.fromEntries(others));
  attempt(problems, "layout", () => scene.update(given));
  scene.update({ view: limitFrame(given.view ?? scene.home(), scene.shapeSize()) });
}

/**
 * Sets up each scene that the fragment names, with defaults in place of whatever is bad.
 * @param {string} fragment @param {Record<string, Scene>} scenes the first is the default
 * @returns {{scene: Scene, problems: string[]}} the scene to show
 */
export function readAddress(fragment, scenes) {
  const pairs = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("+", "%2B"));
  /** @type {string[]} */
  const problems = [];
  const modes = Object.keys(scenes);
  let showing = modes[0];
  attempt(problems, "mode", () => (showing = oneOf(modes).parse(pairs.get("mode") ?? showing)));
  pairs.delete("mode");

  /** @type {Record<string, Record<string, any>>} */
  const given = { [showing]: {} };
  for (const [key, text] of pairs) {
    const prefix = modes.find((mode) => key.startsWith(`${mode}.`));
    const { mode, fields } = scenes[prefix ?? showing];
    const name = prefix ? key.slice(prefix.length + 1) : key;
    if (Object.hasOwn(fields, name)) {
      attempt(problems, key, () => ((given[mode] ??= {})[name] = fields[name].parse(text)));
    } else {
      problems.push(`${quote(name)} is not a setting for ${mode}`);
    }
  }
  for (const [mode, settings] of Object.entries(given)) restore(scenes[mode], settings, problems);
  return { scene: scenes[showing], problems };
}
