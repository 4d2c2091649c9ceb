// Looks names up, and evaluates expressions, as if at the end of the user's file.
"use strict";

const { Unusable } = require("./harness_channel.cjs");
const { isMissing } = require("./harness_missing.cjs");
const syntax = require("./harness_syntax.cjs");
const { hexhit } = require("./harness_values.cjs");

/** @typedef {import("./harness_load.cjs").UserFile} UserFile */

/** @type {(file: UserFile, name: string) => any} */
const declared = (file, name) => {
  try {
    return file.evaluate(name);
  } catch {
    return undefined;
  }
};

/** @type {(file: UserFile, name: string) => any} */
const exportedAs = ({ exported }, name) => {
  const main = exported.default;
  if (name in exported || Object(main) !== main || isMissing(main)) return exported[name];
  if (typeof main === "function" && /^(name|length|prototype)$/.test(name)) return undefined;
  if (syntax.memberNames(main).includes(name) && name !== "constructor") return main[name];
  return typeof main === "function" && main.name === name ? main : undefined;
};

/** @type {(file: UserFile, name: string) => any} */
const lookUp = (file, name) => exportedAs(file, name) ?? declared(file, name);

/** @type {(file: UserFile, name: string, value: any) => any} A method keeps its object. */
const bindExport = (file, name, value) =>
  typeof value === "function" && /^[^A-Z]/.test(name) && /\bthis\b/.test(syntax.sourceOf(value))
    ? value.bind(file.exported.default)
    : value;

/**
 * Returns the expression as a function of the inputs, and the values of the names that it uses.
 * @param {UserFile} file
 * @param {string[]} inputs
 * @param {string} instance An expression that is evaluated once, or "".
 * @param {string} expression
 * @returns {{call: Function, values: Map<string, unknown>}}
 */
const compileExpression = (file, inputs, instance, expression) => {
  const names = syntax
    .wordsOf(`${instance} ${expression}`.replace(/(?<!\.)\.\s*[\w$]+/g, ""))
    .filter((name) => syntax.isVariableName(name) && !inputs.includes(name))
    .filter((name) => !/^hexhit(_instance)?$/.test(name));
  const exported = names.filter((name) => !Object.is(lookUp(file, name), declared(file, name)));
  const body = `const hexhit_instance = (${instance || "undefined"});
return [hexhit_instance, (${inputs}) => (\n${expression.replace(/[;\s]+$/, "")}\n)];`;
  let make;
  try {
    make = file.evaluate(file.toJavaScript(`(${["hexhit", ...exported]}) => { ${body} }`));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Unusable(`cannot be called by ${expression}\n${error}`);
  }
  const [made, call] = make(
    { ...hexhit, default: file.exported.default },
    ...exported.map((name) => bindExport(file, name, lookUp(file, name))),
  );
  const values = new Map(names.map((name) => [name, lookUp(file, name)]));
  if (instance) values.set("this", made);
  if (/\bhexhit\.default\b/.test(body)) values.set("default", file.exported.default);
  return { call, values };
};

module.exports = { lookUp, compileExpression };
