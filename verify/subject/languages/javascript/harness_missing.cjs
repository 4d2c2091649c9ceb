// Inert values that stand for what is not here: a page, a package, another script's global.
// While the file loads they put up with any use. After that, using one is an error.
"use strict";

const { Unusable } = require("./harness_channel.cjs");

/** @type {WeakMap<object, string>} What each stands for. */
const names = new WeakMap();

/** @type {Set<number>} The lines of the user's file that used one while it loaded. */
const lines = new Set();

/** @type {Function[]} What is to run once the page has loaded. */
const loadHandlers = [];

let ownFile = "";
let [isLoading, uses] = [true, 0];

/** @type {Unusable | undefined} It is kept, since the user's code may catch it. */
let refusal;

/** @type {(message: string) => never} */
const refuse = (message) => {
  throw (refusal ??= new Unusable(message));
};

const rethrow = () => {
  if (refusal) throw refusal;
};

/** @type {(value: any) => boolean} */
const isMissing = (value) => names.has(value);

/** @type {(name: string) => string} */
const explain = (name) => `uses ${name}, which is not available here`;

/** @type {(name: string) => void} */
const noteUse = (name) => {
  if (!isLoading) refuse(explain(name));
  uses++;
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, frames) => frames;
  const frames = /** @type {any} */ (new Error().stack);
  Error.prepareStackTrace = usual;
  for (const frame of frames) {
    if (frame.getFileName() === ownFile) lines.add(frame.getLineNumber());
  }
};

/** @type {(name: string, given: any[]) => void} */
const noteHandlers = (name, given) => {
  const waitsForLoad =
    /^(\$|jQuery)$|\.(ready|onload)$/.test(name) || ["load", "DOMContentLoaded"].includes(given[0]);
  const handlers = given.filter((value) => typeof value === "function" && !isMissing(value));
  if (waitsForLoad && isLoading) loadHandlers.push(...handlers);
};

const listen = (/** @type {unknown[]} */ ...given) => noteHandlers("addEventListener", given);

/**
 * It remembers what is stored in it, as in `canvas.width = 800`. As a number it is NaN.
 * @param {string} name
 * @param {(key: string, name: string) => unknown} [known] The members that have a true value.
 * @returns {any}
 */
const missingValue = (name, known = () => undefined) => {
  const members = new Map();
  const target = function () {}.bind(null); // it has no fixed `prototype`, and yet takes `new`
  const derived = (/** @type {string} */ suffix) => {
    noteUse(name + suffix);
    return missingValue(name + suffix, known);
  };
  /** @type {any} */
  const self = new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(target, key) && key !== "length") return Reflect.get(target, key);
      if (key === Symbol.toPrimitive) {
        return (/** @type {string} */ hint) => (noteUse(name), hint === "string" ? name : NaN);
      }
      if (key === Symbol.iterator) return () => (noteUse(name), [].values());
      if (typeof key === "symbol") return undefined;
      const value = known(key, name);
      if (value !== undefined) return value;
      if (key === "addEventListener") return listen;
      const member = derived(`.${key}`);
      return members.get(key) ?? (members.set(key, member), member);
    },
    set(_, key, value, receiver) {
      noteHandlers(`${name}.${String(key)}`, [value]);
      const property = { value, writable: true, enumerable: true, configurable: true };
      return Reflect.defineProperty(receiver, key, property);
    },
    apply: (_, __, given) => (noteHandlers(name, given), derived("()")),
    construct: (_, __, kind) =>
      kind === self ? derived("()") : Object.create(/** @type {any} */ (kind).prototype),
  });
  Reflect.deleteProperty(target, "name");
  names.set(self, name);
  return self;
};

module.exports = {
  missingValue,
  isMissing,
  explain,
  refuse,
  rethrow,
  lines,
  loadHandlers,
  countUses: () => uses,
  nameOf: (/** @type {object} */ value) => String(names.get(value)),
  /** @type {(file: string) => void} The file is named as stack frames name it. */
  beginLoading: (file) => {
    ownFile = file;
    lines.clear();
    loadHandlers.length = 0;
  },
  endLoading: () => {
    isLoading = false;
  },
};
