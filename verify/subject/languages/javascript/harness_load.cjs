// Runs the user's file, be it a script, CommonJS or a module, and opens its scope.
"use strict";

/** @type {any} Some of what is used here is undocumented. */
const Module = require("node:module");
const { dirname, extname } = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { importSource, tolerateRequire } = require("./harness_imports.cjs");
const { beginLoading } = require("./harness_missing.cjs");
const page = require("./harness_page.cjs");
const { lookUp } = require("./harness_scope.cjs");
const { sourceOf, wordsOf } = require("./harness_syntax.cjs");

const MAX_ATTEMPTS = 30;

/** Put in the user's text, this opens the scope there, with what the file does not export. */
const OPENER = ';globalThis[Symbol.for("hexhit.scope")] = (...$) => eval($[0]);';
const SCOPE = Symbol.for("hexhit.scope");

/**
 * What is run in place of the user's text.
 * @typedef {object} Program
 * @property {string} text It sets globalThis[SCOPE].
 * @property {boolean} isModule
 * @property {(expression: string) => string} toJavaScript
 * @property {(annotation: string) => string} kindOfType "f64", "object" or "any".
 * @property {(value: Function) => boolean} defines Whether it is the file's own, and no import.
 * @property {(value: Function, start: number) => string} parameterText The text as it was written,
 *   from the parameters on. They begin at `start` in the function's own text.
 *
 * @typedef {object} Loaded
 * @property {any} exported
 * @property {string[]} words Among them are all the names in its scope.
 * @property {(text: string) => any} evaluate In its scope.
 *
 * @typedef {Program & Loaded} UserFile
 */

/** @type {(file: string, text: string) => boolean} */
const isModule = (file, text) => {
  if (extname(file) !== ".js") return extname(file) === ".mjs";
  try {
    vm.compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"]);
    return false;
  } catch (error) {
    return /import|export|await|already been declared/.test(String(error));
  }
};

/** @type {(file: string, text: string) => Program} */
const plainProgram = (file, text) => ({
  text: `${text}\n${OPENER.replace("=", "??=")}\n`, // one that is further in comes first
  isModule: isModule(file, text),
  toJavaScript: (expression) => expression,
  kindOfType: () => "any",
  defines: (value) => text.includes(sourceOf(value)),
  parameterText: (value, start) => sourceOf(value).slice(start),
});

/** @type {(file: string, text: string) => any} */
const runScript = (file, text) => {
  const script = new Module(file);
  script.filename = file;
  script.paths = Module._nodeModulePaths(dirname(file));
  Module._cache[file] = script;
  script._compile(text, file);
  return { default: script.exports };
};

let attempts = 0;

/** @type {(file: string, program: Program, words: string[]) => Promise<UserFile>} */
const run = async (file, program, words) => {
  for (;;) {
    const url = pathToFileURL(file).href + (attempts++ ? `?attempt=${attempts}` : "");
    beginLoading(program.isModule ? url : file);
    Reflect.deleteProperty(globalThis, SCOPE);
    try {
      const { text } = program;
      const exported = program.isModule ? await importSource(url, text) : runScript(file, text);
      page.finishLoading();
      // A script may return before its end, and an old Node.js loads a module as it is on disk.
      const evaluate = Reflect.get(globalThis, SCOPE) ?? vm.runInThisContext;
      return { ...program, exported, words, evaluate };
    } catch (error) {
      if (attempts > MAX_ATTEMPTS || !page.supplyMore(error)) throw error;
    }
  }
};

/** @type {(text: string, name: string) => number} Where an inner statement declares it, or -1. */
const findInnerDeclaration = (text, name) => {
  const declaration = `(function|class|const|let|var)\\s+${name.replaceAll("$", "\\$")}\\b`;
  return text.search(new RegExp(`(?<=[;{}/]\\s*|//.*\\n\\s*)${declaration}`));
};

/**
 * @param {string} file
 * @param {string} text
 * @param {string} asked FUNCTION
 * @param {string[] | null} esbuild Its command, if the file is TypeScript.
 * @returns {Promise<UserFile>}
 */
const load = async (file, text, asked, esbuild) => {
  const words = wordsOf(text);
  tolerateRequire(file, text);
  page.prepare();
  if (esbuild) {
    return run(file, require("./harness_typescript.cjs").compile(esbuild, file, text), words);
  }
  const loaded = await run(file, plainProgram(file, text), words);
  const [name] = asked.split(".");
  const inner = lookUp(loaded, name) === undefined ? findInnerDeclaration(text, name) : -1;
  if (inner < 0) return loaded;

  // It is private to a wrapper, such as (function () { ... })(), so the scope is opened in there.
  const opened = plainProgram(file, text.slice(0, inner) + OPENER + text.slice(inner));
  return run(file, opened, words).catch(() => loaded);
};

module.exports = { load };
