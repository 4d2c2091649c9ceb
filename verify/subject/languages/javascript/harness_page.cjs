// What a script expects of a browser. It is supplied a step at a time, as loading fails without it:
// code that merely tests for a window would go on to look for a page.
"use strict";

const { missingValue, loadHandlers } = require("./harness_missing.cjs");
const { P5_MATH, Vector } = require("./harness_p5.cjs");

/** @type {any} */
const globals = globalThis;

const WINDOW = ["innerWidth", "innerHeight", "outerWidth", "outerHeight"];
const PAGE = `document navigator location history screen localStorage sessionStorage Image Audio
  AudioContext Path2D Worker WebSocket XMLHttpRequest fetch alert confirm prompt matchMedia
  getComputedStyle addEventListener removeEventListener requestAnimationFrame cancelAnimationFrame
  setTimeout setInterval`.split(/\s+/);

const nothing = () => undefined;

/** Methods that only hand out a part of the page, or only draw on it, may be called at any time. */
const FINDS = /^(getElementById|querySelector|getContext|getBoundingClientRect)$/;
const DRAWS = /^(fill|stroke|arc|save|restore|fillText|(begin|close)Path|\w+(To|Rect))$/;

/** @type {Map<string, unknown>} By the call that found each. */
const parts = new Map();

/** @type {(key: string, name: string) => unknown} */
const knownOfPage = (key, name) => {
  if (FINDS.test(key)) {
    return (/** @type {unknown} */ which) => {
      const call = `${name}.${key}(${typeof which === "string" ? JSON.stringify(which) : ""})`;
      if (!parts.has(call)) parts.set(call, missingValue(call, knownOfPage));
      return parts.get(call);
    };
  }
  if (name.endsWith('getContext("2d")') && DRAWS.test(key)) return nothing;

  // The inputs are measured from the canvas, which therefore lies at the corner of the page.
  if (name.endsWith("getBoundingClientRect()") && /^(left|top|x|y)$/.test(key)) return 0;
  if (/^(offset|client|scroll)(Left|Top)$/.test(key)) return 0;
  if (key !== "offsetParent") return undefined;
  return name.endsWith(key) ? null : missingValue(`${name}.${key}`, knownOfPage);
};

/** @type {(name: string, value?: unknown) => void} */
const define = (name, value = missingValue(name, knownOfPage)) => {
  Object.defineProperty(globals, name, { value, writable: true, configurable: true });
};

/** @type {{timer: NodeJS.Timeout, repeats: boolean}[]} Those that the file started. */
const timers = [];
const { setTimeout: realTimeout, setInterval: realInterval, clearTimeout: stopTimer } = globals;
let [hasWindow, hasPage] = [false, false];

/** Call it once, before the file first loads. */
const prepare = () => {
  for (const [name, value] of Object.entries(P5_MATH)) define(name, value);
  for (const real of [realTimeout, realInterval]) {
    globals[real.name] = new Proxy(real, {
      apply(_, __, given) {
        const timer = real(...given);
        timers.push({ timer, repeats: real === realInterval });
        return timer;
      },
    });
  }
};

/** @type {(error: unknown) => boolean} Returns whether loading is worth another attempt. */
const supplyMore = (error) => {
  const [, name] = /^ReferenceError: (\S+) is not defined$/.exec(String(error)) ?? [];
  if (name ? name in globals : !hasWindow || hasPage) return false;
  for (const { timer } of timers.splice(0)) stopTimer(timer);
  if (!hasWindow) {
    hasWindow = true;
    for (const each of ["window", "self"]) define(each, globals);
    for (const each of ["scrollX", "scrollY", "pageXOffset", "pageYOffset"]) define(each, 0);
    globals.devicePixelRatio = undefined; // so that `devicePixelRatio || 1` takes its own default
    if (name === "window" || name === "self") return true;
  }
  if (!hasPage) {
    hasPage = true;
    for (const each of [...WINDOW, ...PAGE]) define(each);
    process.on("unhandledRejection", nothing);
  }
  if (name && !(name in globals)) define(name);
  if (name === "p5") Object.assign(globals.p5, { prototype: { ...P5_MATH }, Vector });
  return true;
};

/**
 * A file may load without a page, and need one only in a constructor.
 * @type {(action: Function) => (...given: unknown[]) => any}
 */
const withPage =
  (action) =>
  (...given) => {
    try {
      return action(...given);
    } catch (error) {
      const lacks = error instanceof ReferenceError && /^(document|window) /.test(error.message);
      if (!lacks || !supplyMore(error)) throw error;
      return withPage(action)(...given);
    }
  };

/** Runs what waits for the page, which often sets the sizes, and stops the game's loop. */
const finishLoading = () => {
  if (hasWindow && globals.onload) loadHandlers.push(globals.onload);
  for (const handler of [...loadHandlers]) {
    try {
      handler(missingValue("event"));
    } catch {
      // What it did not get to set is found by harness_reach.cjs, if it matters.
    }
  }
  for (const { timer, repeats } of timers.splice(0)) if (repeats) stopTimer(timer);
  if (!hasPage) Object.assign(globals, { setTimeout: realTimeout, setInterval: realInterval });
};

module.exports = { prepare, supplyMore, withPage, finishLoading };
