// Refuses code whose constants came from a page that is not here, or were never set.
// Nothing can trap the use of a number, so this follows names: from the expression to functions,
// and from their text to the variables and members that they mention.
"use strict";

const { Unusable } = require("./harness_channel.cjs");
const { isAlwaysGiven, splitDefaults } = require("./harness_defaults.cjs");
const missing = require("./harness_missing.cjs");
const { sourceOf, storedMember, withoutComments, wordsOf } = require("./harness_syntax.cjs");

const BUILT_IN = /^(globalThis|global|console|process|require|Buffer|Number)$/;

/** An assignment, or a field of an object, with something other than a plain number. */
const ASSIGNMENT = /([\w$]+)\s*(?:[-+*/]?=(?![=>])|:)(?!\s*-?[\d.]+\s*(?:[,;}]|$))/g;

/** What turns NaN, and so the sign of a missing value, into something that looks right. */
const HIDES_NAN = /[|&~?<]|[^=]>|[=!]==?\s|\b(if|switch)\b/;

/** @type {(value: Function) => object[]} The variables that it can see, the nearest first. */
const scopesOf = (value) => {
  const session = new (require("node:inspector").Session)();
  session.connect();
  /** @type {(method: string, parameters: object) => any} In this thread it answers at once. */
  const post = (method, parameters) => {
    let answer;
    session.post(method, parameters, (_, result) => (answer = result));
    return answer;
  };
  const slot = 'globalThis[Symbol.for("hexhit.inspected")]';
  Reflect.set(globalThis, Symbol.for("hexhit.inspected"), value);
  const { objectId } = post("Runtime.evaluate", { expression: slot }).result;
  const scopes = post("Runtime.getProperties", { objectId, ownProperties: true })
    .internalProperties?.find((/** @type {any} */ { name }) => name === "[[Scopes]]");
  post("Runtime.callFunctionOn", {
    objectId: scopes?.value.objectId ?? objectId,
    functionDeclaration: `function () { ${slot} = Array.from(this, ({ object }) => object); }`,
  });
  session.disconnect();
  return scopes ? Reflect.get(globalThis, Symbol.for("hexhit.inspected")) : [];
};

/** @type {(name: string) => string} */
const quote = (name) => name.replaceAll("$", "\\$");

/**
 * The names that lines set from a missing value, or from another such name, each with its line.
 * @type {(text: string) => Map<string, {line: string, isHidden: boolean}>}
 */
const findDerived = (text) => {
  const derived = new Map();
  let [blockIndent, blockLine] = [Infinity, ""]; // of an `if` that tests one
  if (missing.lines.size === 0) return derived;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const [code, indent] = [withoutComments(line).trim(), line.search(/\S/)];
    if (indent <= blockIndent && !/^(\}?\s*else\b|[{}]?$)/.test(code)) blockIndent = Infinity;
    const inBlock = blockIndent < Infinity;
    const read = code.replace(ASSIGNMENT, "").match(/(?<![.\w$])[\w$]+(?![\w$]*[.(])/g) ?? [];
    const source = read.map((word) => derived.get(word)).find(Boolean);
    if (!missing.lines.has(index + 1) && !source && !inBlock) continue;
    const isTest = /^(\}?\s*else\s+)?(if|switch)\b/.test(code) && missing.lines.has(index + 1);
    if (isTest && !inBlock) [blockIndent, blockLine] = [indent, code];
    const origin = {
      line: inBlock ? blockLine : (source?.line ?? code),
      isHidden: inBlock || HIDES_NAN.test(code) || Boolean(source?.isHidden),
    };
    const pattern = inBlock || isTest ? /([\w$]+)\s*[-+*/]?=(?![=>])/g : ASSIGNMENT;
    for (const [, name] of code.matchAll(pattern)) derived.set(name, origin);
  }
  return derived;
};

/** @typedef {{name: string, value: unknown, isMember: boolean}} Reached */

/**
 * @param {string} fileText
 * @param {string} text
 * @param {Map<string, unknown>} values
 * @returns {{code: string, ownCode: string, reached: Reached[]}} The second is the file's own.
 */
const follow = (fileText, text, values) => {
  /** @type {Reached[]} */
  const reached = [];
  /** @type {Map<any, Set<string>>} Each object, with those of its members that were followed. */
  const objects = new Map();
  const words = new Set(wordsOf(text));
  /** @type {Set<{value: Function, index: number, read: () => void}>} Defaults not yet followed. */
  const unused = new Set();
  let [code, ownCode] = [text, text];

  /** @type {(name: string, value: any, isMember: boolean) => void} */
  const reach = (name, value, isMember) => {
    reached.push({ name, value, isMember });
    if (Object(value) !== value || objects.has(value) || BUILT_IN.test(name)) return;
    objects.set(value, new Set());
    if (typeof value !== "function" || missing.isMissing(value)) return;
    const isOwn = fileText.includes(sourceOf(value));
    if (!isOwn && missing.countUses() === 0) return;
    reach("prototype", storedMember(value, "prototype") ?? null, true);
    const whole = withoutComments(sourceOf(value));
    // Of a class, the methods are followed one by one.
    const own = /^class\b/.test(whole) ? `${whole.match(/\bconstructor\s*\([^]*?\}/g)}` : whole;
    const scopes = scopesOf(value);
    const { rest, defaults } = splitDefaults(own);
    const read = (/** @type {string} */ part) => {
      code += `;${part}`;
      if (isOwn) ownCode += `;${part}`;
      for (const word of wordsOf(part)) words.add(word);
      for (const word of wordsOf(part.replace(/(?<!\.)\.\s*[\w$]+/g, ""))) {
        const scope = scopes.find((variables) => Object.hasOwn(variables, word));
        const declaration = `(\\b(let|const|var)\\s+|^[^{]*[(,]\\s*)${quote(word)}\\s*[=,;)]`;
        if (scope && !new RegExp(declaration).test(rest)) {
          reach(word, Object.getOwnPropertyDescriptor(scope, word)?.value, false);
        }
      }
    };
    read(rest);
    for (const each of defaults) unused.add({ ...each, value, read: () => read(each.text) });
  };

  for (const [name, value] of values) if (value !== undefined) reach(name, value, false);
  for (let known = -1; known < reached.length + code.length; ) {
    known = reached.length + code.length;
    for (const [object, followed] of objects) {
      const indices = Array.isArray(object) && object.length < 20 ? Object.keys(object) : [];
      for (const word of [...words, ...indices].filter((name) => !followed.has(name))) {
        followed.add(word);
        const value = storedMember(object, word);
        const isUnset = "value" in (Object.getOwnPropertyDescriptor(object, word) ?? {});
        if (value !== undefined || isUnset) reach(word, value, true);
      }
    }
    for (const each of unused) {
      const names = reached.filter(({ value }) => value === each.value).map(({ name }) => name);
      if (!isAlwaysGiven(code, [...names, each.value.name], each.index, values)) {
        unused.delete(each);
        each.read();
      }
    }
  }
  return { code, ownCode, reached };
};

/**
 * @param {import("./harness_load.cjs").UserFile} file
 * @param {string} text Of the expression.
 * @param {Map<string, unknown>} values Of the names in it.
 */
const checkConstants = (file, text, values) => {
  if (!process.features.inspector) return;
  const derived = findDerived(file.text);
  const { code, ownCode, reached } = follow(file.text, text, values);
  for (const { name, value, isMember } of reached) {
    const word = `(?<![\\w$])${quote(name)}(?![\\w$])`;
    /** @type {(pattern: string) => boolean} */
    const mentions = (pattern) => new RegExp(pattern).test(code);
    const origin = derived.get(name);
    if (missing.isMissing(value)) {
      // Any other use of it is trapped.
      const isTested = `(\\bif\\s*\\(|!)\\s*[\\w$.]*${word}(?!\\s*[.([])|${word}\\s*([?&|]|[=!]=)`;
      if (mentions(isTested)) throw new Unusable(missing.explain(missing.nameOf(Object(value))));
    } else if (value === undefined) {
      const inArithmetic = `[-+*/%<]\\s*[\\w$.]*${word}(?!\\s*[.([?|])|${word}\\s*[-+*/%<>]`;
      const isSet = !isMember && mentions(`${word}\\s*(\\?\\?|\\|\\|)?=(?!=)`);
      const isGuarded = mentions(`${word}\\s*([?&|]|[=!]=)|(typeof |!|if\\s*\\()[\\w$.]*${word}`);
      if (new RegExp(inArithmetic).test(ownCode) && !isSet && !isGuarded) {
        throw new Unusable(`uses ${name}, which has no value once the file has loaded`);
      }
    } else if (Object(value) !== value && (missing.countUses() > 0 || "window" in globalThis)) {
      const isLost = Number.isNaN(value) && !new RegExp(`${word}\\s*[=:]\\s*NaN`).test(file.text);
      if (isLost || origin?.isHidden || (origin && !isMember)) {
        const line = origin ? `:\n${origin.line.slice(0, 200)}` : "";
        throw new Unusable(`uses ${name}, which comes from something not available here${line}`);
      }
    }
  }
};

module.exports = { checkConstants };
