// Reads names and parameter lists from the text of JavaScript and TypeScript.
"use strict";

const { isMissing } = require("./harness_missing.cjs");

const WORD = /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
const TOKEN = new RegExp(
  [COMMENT, STRING, WORD, /=>|\.\.\.|\S/].map(({ source }) => source).join("|"),
  "gu",
);
const MODIFIERS = ["public", "private", "protected", "readonly", "override"];

/**
 * @typedef {object} Parameter
 * @property {string} name Empty for a pattern, unless it is a field of another.
 * @property {string} text All its tokens, with spaces between.
 * @property {string} annotation
 * @property {string} [documented] Its type by JSDoc, if that is one name.
 * @property {boolean} isOptional
 * @property {boolean} isRest
 * @property {{opening: string, parts: Parameter[]}} [pattern] As in `{x, y}` or `[x, y]`.
 */

/** @type {(text: string) => string[]} */
const wordsOf = (text) => [...new Set(text.match(WORD))];

/** @type {(text: string) => string} */
const withoutComments = (text) =>
  text.replace(TOKEN, (token) => (/^\/[/*]/.test(token) ? " " : token));

/** @type {(word: string) => boolean} */
const isVariableName = (word) => {
  try {
    new Function(`"use strict"; async () => { let ${word}; }`);
    return word.match(WORD)?.[0] === word;
  } catch {
    return false;
  }
};

/** @type {(value: Function) => string} */
const sourceOf = (value) => Function.prototype.toString.call(value);

/** @type {(value: any) => any[]} The value, and its prototypes that the user's code made. */
const lineage = (value) => {
  const holders = [];
  for (let holder = value; holder; holder = Object.getPrototypeOf(holder)) {
    const maker = Object.getOwnPropertyDescriptor(holder, "constructor")?.value;
    const isBuiltIn = typeof maker === "function" && /\[native code]\s*\}$/.test(sourceOf(maker));
    if (holder !== value && (isBuiltIn || isMissing(holder))) break;
    holders.push(holder);
  }
  return holders;
};

/** @type {(value: any) => string[]} Its own and those that it inherits. */
const memberNames = (value) => [...new Set(lineage(value).flatMap(Object.getOwnPropertyNames))];

/** @type {(value: any, name: string) => any} It runs no getter. */
const storedMember = (value, name) =>
  lineage(value)
    .map((holder) => Object.getOwnPropertyDescriptor(holder, name))
    .find(Boolean)?.value;

/** @type {(text: string) => Generator<RegExpExecArray>} */
function* tokensOf(text) {
  for (const token of text.matchAll(TOKEN)) if (!/^\/[/*]/.test(token[0])) yield token;
}

/** @type {(source: string) => number} Where its parameters begin; -1 if a class inherits them. */
const parametersStart = (source) => {
  const isClass = /^class\b/.test(source);
  let [last, lastIndex] = ["", 0];
  for (const { 0: token, index } of tokensOf(source)) {
    if (token === "(" && (!isClass || last === "constructor")) return index + 1;
    if (token === "=>" && !isClass) return lastIndex;
    [last, lastIndex] = [last === "." ? "" : token, index];
  }
  return -1;
};

/** @type {(tokens: string[], inObject: boolean) => Parameter} */
const parseParameter = (tokens, inObject) => {
  let rest = tokens;
  while (MODIFIERS.includes(rest[0]) && /^[\w$]/.test(rest[1] ?? "")) rest = rest.slice(1);
  const isRest = rest[0] === "...";
  if (isRest) rest = rest.slice(1);
  if (inObject && rest[1] === ":") {
    return { ...parseParameter(rest.slice(2), false), name: rest[0].replace(/["']/g, "") };
  }
  let pattern;
  let length = 1;
  if (rest[0] === "{" || rest[0] === "[") {
    const list = parseList(rest.slice(1), rest[0] === "{");
    [pattern, length] = [{ opening: rest[0], parts: list.parameters }, list.length + 2];
  }
  const [, mark, annotation, equals] =
    /^(\??):?(.*?)(=(?!>).*)?$/s.exec(rest.slice(length).join("")) ?? [];
  const name = pattern ? "" : (rest[0] ?? "");
  const text = tokens.join(" ");
  return { name, text, annotation, isOptional: Boolean(mark || equals), isRest, pattern };
};

/**
 * Reads up to the bracket that closes the list, or the arrow after a lone parameter.
 * @type {(tokens: string[], inObject: boolean) => {parameters: Parameter[], length: number}}
 */
const parseList = (tokens, inObject) => {
  /** @type {string[][]} */
  const items = [[]];
  let [depth, length] = [0, 0];
  for (const token of tokens) {
    const item = items[items.length - 1];
    const inType = item.includes(":") && !item.includes("=");
    if ("([{".includes(token) || (inType && token === "<")) depth++;
    if (")]}".includes(token) || (inType && token === ">")) depth--;
    if (depth < 0 || (token === "=>" && length === 1 && depth === 0)) break;
    if (token === "," && depth === 0) items.push([]);
    else item.push(token);
    length++;
  }
  if (items[items.length - 1].length === 0) items.pop();
  return { parameters: items.map((item) => parseParameter(item, inObject)), length };
};

/**
 * The text begins with them. They end at `end`, unless it is cut short.
 * @type {(text: string) => {parameters: Parameter[], shown: string, end?: number}}
 */
const parseParameters = (text) => {
  const tokens = [...tokensOf(text.slice(0, 4000))];
  const { parameters, length } = parseList(tokens.map(([token]) => token), false);
  const end = tokens[length]?.index;
  const shown = withoutComments(text.slice(0, end)).replace(/\s+/g, " ").trim();
  return { parameters: parameters.filter(({ name }) => name !== "this"), shown, end };
};

/** @type {(text: string, source: string, name: string) => string | undefined} By JSDoc. */
const documentedType = (text, source, name) => {
  const before = text.slice(0, Math.max(text.indexOf(source), 0));
  const comment = before.slice(before.lastIndexOf("/**"));
  const ownComment = /^\/\*\*((?:(?!\*\/)[^])*)\*\/[^;{}]*$/.exec(comment)?.[1] ?? "";
  const tags = [...ownComment.matchAll(/@param\s+\{[!?]?([\w$]+)=?\}\s+\[?([\w$]+)/g)];
  return tags.find((tag) => tag[2] === name)?.[1];
};

module.exports = {
  documentedType,
  wordsOf,
  withoutComments,
  isVariableName,
  sourceOf,
  memberNames,
  storedMember,
  parametersStart,
  parseParameters,
};
