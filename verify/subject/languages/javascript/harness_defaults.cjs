// Tells which of a function's defaults can be evaluated, as in `size = tileSize`.
"use strict";

const { parametersStart, parseParameters } = require("./harness_syntax.cjs");

/** What cannot be undefined, for which the default would be taken after all. */
const LITERAL =
  /^(- )?[\d.][\w. ]*$|^(true|false|null)$|^(new .*\)|\{.*\}|\[[^\]]*\]|["'].*["'])$/s;

/**
 * Returns a function's text without its name and defaults, and for each parameter its default.
 * @type {(source: string) => {rest: string, defaults: {index: number, text: string}[]}}
 */
const splitDefaults = (source) => {
  const start = parametersStart(source);
  const { parameters, end } = parseParameters(source.slice(start));
  const defaults = parameters
    .map(({ text, isOptional, pattern }, index) => ({ index, text, is: isOptional && !pattern }))
    .filter(({ is }) => is);
  if (start < 0 || end === undefined || !defaults.length) return { rest: source, defaults: [] };
  const bare = parameters.map(({ name, text, pattern }) => (pattern ? text : name));
  return { rest: `(${bare}${source.slice(start + end)}`, defaults };
};

/**
 * Whether the code mentions a function, and only in calls that give it this argument.
 * @param {string} code
 * @param {string[]} names All by which it is known.
 * @param {number} index
 * @param {Map<string, unknown>} values Of the names in the expression.
 */
const isAlwaysGiven = (code, names, index, values) => {
  const mentions = [...code.matchAll(/([\p{ID_Continue}$]+)\s*(\()?/gu)].filter(([, word]) =>
    names.includes(word),
  );
  /** @type {(mention: RegExpExecArray) => boolean} */
  const gives = ({ 0: head, 2: bracket, index: at }) => {
    const given = bracket ? parseParameters(code.slice(at + head.length)).parameters : [];
    const text = given[index]?.text ?? "";
    const hasSpread = given.slice(0, index).some(({ isRest }) => isRest);
    return !hasSpread && (LITERAL.test(text) || values.get(text) !== undefined);
  };
  return mentions.length > 0 && mentions.every(gives);
};

module.exports = { splitDefaults, isAlwaysGiven };
