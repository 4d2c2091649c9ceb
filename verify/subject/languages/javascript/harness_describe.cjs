// Lists the file's functions and classes for the planner, as subject/signature/ describes.
"use strict";

const { Unusable } = require("./harness_channel.cjs");
const { absent } = require("./harness_imports.cjs");
const { countUses, explain, isMissing, nameOf } = require("./harness_missing.cjs");
const { lookUp } = require("./harness_scope.cjs");
const syntax = require("./harness_syntax.cjs");

const { memberNames, sourceOf, storedMember } = syntax;

const MAX_DEPTH = 3;
const MAX_LISTED = 2000;
const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const BUILT_IN = new Set([...Object.getOwnPropertyNames(globalThis), "window", "self", "require"]);

/** @typedef {import("./harness_syntax.cjs").Parameter} Parameter */
/** @typedef {{asked: string, usual: string, inputs: string[], wantsCell: boolean}} Request */

/** @typedef {(name: string, value: Function) => boolean} Filter A method comes with its class. */

/** @type {(name: string) => string} */
const lastPart = (name) => name.replace(/.*[.:]/, "");

/** @type {(value: any) => boolean} */
const isFunction = (value) => typeof value === "function" && !isMissing(value);

/** @type {(value: any, name: string) => boolean} */
const isClass = (value, name) =>
  isFunction(value) &&
  (/^class\b/.test(sourceOf(value)) ||
    memberNames(value.prototype).length > 1 ||
    (/(^|\.)[A-Z][^.]*$/.test(name) && /\bthis\.[\w$]+\s*=(?!=)/.test(sourceOf(value))));

/** @type {(value: Function, name: string) => boolean} Whether it copes with its being left out. */
const guards = (value, name) => {
  const word = `${name.replaceAll("$", "\\$")}\\b`;
  const guard = `\\b${word}\\s*([?&|]|[=!]=)|(typeof |!|if\\s*\\(|assign\\(.*|\\.\\.\\.)${word}`;
  return new RegExp(guard).test(sourceOf(value));
};

/**
 * Makes an instance of ones, to see what the constructor adds, and whether it needs an engine.
 * @type {(kind: any) => {sample?: object, needsEngine: boolean}}
 */
const tryConstructor = (kind) => {
  const uses = countUses();
  try {
    return { sample: new kind(...Array(kind.length).fill(1)), needsEngine: countUses() > uses };
  } catch (error) {
    return { needsEngine: error instanceof ReferenceError || countUses() > uses };
  }
};

class Description {
  /** @type {string[][]} */
  functions = [];
  /** @type {Map<string, string[][]>} */
  types = new Map();
  /** @type {Set<string>} */
  listed = new Set();
  /** Then no constructor is run. */
  onlySuggests = false;

  /** @param {import("./harness_load.cjs").UserFile} file @param {Request} request */
  constructor(file, request) {
    this.file = file;
    this.request = request;
    const { exported, words } = file;
    const main = isMissing(exported.default) ? {} : Object(exported.default);
    const names = [...words, ...Object.keys(exported), ...memberNames(main), main.name];
    /** @type {[string, any][]} The file's top-level names, with their values. */
    this.scope = [...new Set(names)]
      .filter((name) => typeof name === "string" && syntax.isVariableName(name))
      .map((name) => /** @type {[string, any]} */ ([name, lookUp(file, name)]))
      .filter(([name, value]) => !BUILT_IN.has(name) || value !== Reflect.get(globalThis, name))
      .filter(([name, value]) => Object(value) === value && !/^(module|exports)$/.test(name));
  }

  /** @type {(value: any) => {parameters: Parameter[], shown: string}} */
  signatureOf(value) {
    if (!isFunction(value)) return syntax.parseParameters("");
    const start = syntax.parametersStart(sourceOf(value));
    if (start < 0) return this.signatureOf(Object.getPrototypeOf(value));
    const signature = syntax.parseParameters(this.file.parameterText(value, start));
    for (const parameter of signature.parameters) {
      parameter.documented = syntax.documentedType(this.file.text, sourceOf(value), parameter.name);
    }
    return signature;
  }

  /** @type {(parameter: Parameter) => string} */
  typeOf({ pattern, annotation, documented }) {
    if (pattern) {
      const isObject = pattern.opening === "{";
      const parts = pattern.parts.filter(({ isRest }) => !isRest);
      const hasAxes = parts.some(({ name }) => /x/i.test(name));
      const rows = parts.map((part) => {
        const need = part.isOptional ? "optional" : "required";
        const named = isObject || hasAxes ? part : { ...part, name: "" };
        return this.parameterRow(named, need, isObject ? `${part.name}: %` : "%");
      });
      const inside = rows.map(([, name, type, need]) => `${name}: ${type} ${need}`).join(", ");
      const name = isObject ? `{${inside}}` : `[${inside}]`;
      this.types.set(name, [["maker", isObject ? "{%}" : "[%]"], ...rows]);
      return name;
    }
    if (/^(string|boolean)$/.test(annotation)) return "other";
    const [, name] = /^(?:Readonly<)?([\w$]+)>?$/.exec(annotation) ?? ["", documented ?? ""];
    const value = name && lookUp(this.file, name);
    if (isClass(value, name) && !BUILT_IN.has(name)) return this.addClassType(name, value);
    return annotation ? this.file.kindOfType(annotation) : "any";
  }

  /** @type {(parameter: Parameter, need: string, form?: string) => string[]} */
  parameterRow(parameter, need, form = "%") {
    return ["parameter", parameter.name, this.typeOf(parameter), need, form];
  }

  /** @type {(parameter: Parameter) => string} */
  needOf({ isOptional, pattern, annotation }) {
    return isOptional ? "optional" : pattern || annotation ? "required" : "unsure";
  }

  /** @type {(path: string, value: Function) => string} */
  addClassType(path, value) {
    if (this.types.has(path)) return path;
    this.types.set(path, []); // for a class that takes its own kind
    const parameters = this.signatureOf(value).parameters.filter(({ isRest }) => !isRest);
    const isBody = !this.request.wantsCell && parameters.length > 1;
    if (isBody && !this.onlySuggests && tryConstructor(value).needsEngine) return path;
    const rows = parameters.map((parameter, i) => {
      const need = this.needOf(parameter);
      const isVital = i === 0 && need === "unsure" && !guards(value, parameter.name);
      return this.parameterRow(parameter, isVital ? "required" : need);
    });
    // A grid that needs its sizes can be had only where the file itself makes just one.
    const made = this.scope.filter(([, each]) => Object.getPrototypeOf(each) === value.prototype);
    const offersMade = this.request.wantsCell && made.length === 1 && rows[0]?.[3] === "required";
    const others = offersMade ? [["maker", `${made[0][0]}%`]] : [];
    this.types.set(path, [["maker", `new ${path}(%)`], ...rows, ...others]);
    return path;
  }

  /** @param {string} name @param {Function} value @param {string} form */
  addFunction(name, value, form, owner = "", isOnPrototype = Boolean(owner)) {
    const { inputs, usual, wantsCell } = this.request;
    const { parameters, shown } = this.signatureOf(value);
    const fixed = parameters.filter(({ isRest }) => !isRest);
    const rows = fixed.map((parameter) => this.parameterRow(parameter, this.needOf(parameter)));
    const isOpen = name === usual || /\barguments\b|\[native code]/.test(sourceOf(value));
    if (fixed.length < parameters.length || (fixed.length === 0 && isOpen)) {
      const need = fixed.length ? "optional" : "required";
      rows.push(...inputs.slice(fixed.length).map((each) => ["parameter", each, "f64", need, "%"]));
    }
    const signature = `${name}(${shown})`;
    this.listed.add(name);
    this.functions.push(["function", name, signature, form, "any", owner], ...rows);

    // For when no constructor can be filled from the inputs, stand-ins take the classes' places.
    const untyped = rows.map((row, i) =>
      this.types.has(row[2]) && !fixed[i].pattern ? [row[0], row[1], "any", row[3], row[4]] : row,
    );
    if (isOnPrototype && (!wantsCell || fixed.length === 0)) {
      const call = `${owner}.prototype${form.slice(1, -3)}.call(%)`;
      const receiver = ["parameter", "this", "any", "required", `hexhit.like(${owner}, %)`];
      const others = untyped.map((row) => row.map((cell) => cell.replace(/^unsure$/, "required")));
      this.functions.push(["function", name, signature, call, "any", ""], receiver, ...others);
    }
    const needed = untyped.filter((row) => row[3] !== "optional");
    const isTooFewForNumbers = needed.length < inputs.length;
    if (isTooFewForNumbers && untyped.some((row, i) => row !== rows[i])) {
      this.functions.push(["function", name, signature, form, "any", owner], ...needed);
    }
  }

  /** @type {(name: string, path: string, value: any, isWanted: Filter) => void} */
  addMethods(name, path, value, isWanted) {
    for (const key of memberNames(value.prototype).filter((each) => NAME.test(each))) {
      const method = storedMember(value.prototype, key);
      if (key !== "constructor" && isFunction(method) && isWanted(key, value)) {
        this.addFunction(`${name}.${key}`, method, `@.${key}(%)`, this.addClassType(path, value));
      }
    }
    // The constructor may add the method, as in `this.hits = function (other) { ... }`.
    const key = lastPart(this.request.asked);
    const assigned = [...sourceOf(value).matchAll(/([\w$]+)\s*=(?!=)/g)].map(([, each]) => each);
    if (!this.listed.has(`${name}.${key}`) && assigned.includes(key) && isWanted(key, value)) {
      const method = storedMember(tryConstructor(value).sample, key);
      if (!isFunction(method)) return;
      const owner = this.addClassType(path, value);
      this.addFunction(`${name}.${key}`, method, `@.${key}(%)`, owner, false);
    }
  }

  /** @type {(name: string, path: string, value: any, parents: any[], isWanted: Filter) => void} */
  visit(name, path, value, parents, isWanted) {
    if (Object(value) !== value || parents.includes(value) || value === globalThis) return;
    if (isClass(value, name)) {
      this.addMethods(name, path, value, isWanted);
    } else if (isFunction(value) && isWanted(lastPart(name), value)) {
      this.addFunction(name, value, `${path}(%)`);
    }
    if (parents.length === MAX_DEPTH || Array.isArray(value) || ArrayBuffer.isView(value)) return;
    for (const key of Object.getOwnPropertyNames(value)) {
      if ((key !== "prototype" || isMissing(value)) && NAME.test(key)) {
        const member = Object.getOwnPropertyDescriptor(value, key)?.value;
        this.visit(`${name}.${key}`, `${path}.${key}`, member, [...parents, value], isWanted);
      }
    }
  }

  /** It may be an import, a method of an object, or the default export. */
  addAsked() {
    const { asked, usual } = this.request;
    if (this.listed.has(asked)) return;
    const [first, ...members] = asked.split(".");
    const isDefault = first === "default" || (asked === usual && !lookUp(this.file, usual));
    let value = isDefault ? this.file.exported.default : lookUp(this.file, first);
    const path = [isDefault ? "hexhit.default" : first, ...members];
    for (const [i, key] of members.entries()) {
      if (isClass(value, path[i]) && !(key in value)) {
        const name = [first, ...members.slice(0, i)].join(".");
        this.addMethods(name, path.slice(0, i + 1).join("."), value, (each) => each === key);
      }
      value = value?.[key];
    }
    if (isMissing(value)) throw new Unusable(explain(nameOf(value)));
    if (isFunction(value) && !isClass(value, value.name)) {
      this.addFunction(asked, value, `${path.join(".")}(%)`);
    }
  }
}

/** @type {(file: import("./harness_load.cjs").UserFile, request: Request) => string} */
const describe = (file, request) => {
  const description = new Description(file, request);
  const { scope, functions, types } = description;
  const main = file.exported.default;

  /** @type {(isWanted: Filter) => void} */
  const visitAll = (isWanted) => {
    for (const [name, value] of scope) description.visit(name, name, value, [], isWanted);
    if (isFunction(main) && !scope.some(([, value]) => value === main)) {
      description.visit("default", "hexhit.default", main, [], isWanted);
    }
  };

  // A library may have thousands of functions, and the others matter only as suggestions.
  const wanted = lastPart(request.asked);
  visitAll((name, value) => name === wanted && file.defines(value));
  description.addAsked();
  if (![...description.listed].some((name) => `.${name}`.endsWith(`.${request.asked}`))) {
    const { listed } = description;
    description.onlySuggests = true;
    visitAll((name, value) => name !== wanted && listed.size < MAX_LISTED && file.defines(value));
  }
  if (functions.length === 0 && absent.length > 0) {
    throw new Unusable(explain(`the module '${absent[0]}'`));
  }
  const typeRows = [...types].flatMap(([name, rows]) => [["type", name], ...rows]);
  return [...functions, ...typeRows].map((row) => `${row.join("\t")}\n`).join("");
};

module.exports = { describe };
