// Finds what the user's file imports, as a bundler would. What cannot be found is inert.
"use strict";

const fs = require("node:fs");
/** @type {any} Some of what is used here is new, and some is undocumented. */
const Module = require("node:module");
const { missingValue } = require("./harness_missing.cjs");

/** @type {string[]} The modules that were not found. */
const absent = [];

Reflect.set(globalThis, Symbol.for("hexhit.absent"), (/** @type {string} */ name) => {
  absent.push(name);
  return missingValue(`the module '${name}'`, (key) => (key === "__esModule" ? true : undefined));
});

/** @type {(file: string, source: string) => void} */
const tolerateRequire = (file, source) => {
  const usual = Module._load;
  /** @type {(name: string, parent: any, ...rest: unknown[]) => unknown} */
  Module._load = (name, parent, ...rest) => {
    try {
      return usual.call(Module, name, parent, ...rest);
    } catch (error) {
      if (!String(error).startsWith(`Error: Cannot find module '${name}'`)) throw error;
      // Code that is ready for the failure has something better to fall back on.
      const text = parent.filename === file ? source : fs.readFileSync(parent.filename, "utf8");
      const attempts = text.match(/\btry\s*\{[^]*?\bcatch\b/g) ?? [];
      if (attempts.some((attempt) => attempt.includes(name))) throw error;
      return Reflect.get(globalThis, Symbol.for("hexhit.absent"))(name);
    }
  };
};

/**
 * Node's hooks for modules. Their text may be run in another thread, so they use no outer name.
 * @param {typeof fs} files
 * @param {string} url Of the user's file. Its query tells the attempts at loading apart.
 * @param {string} source
 */
const makeHooks = (files, url, source) => {
  const { search } = new URL(url);
  const isFile = (/** @type {URL} */ at) => files.existsSync(at) && files.statSync(at).isFile();

  /** @type {(at: string) => string} */
  const textAt = (at) => (at === url ? source : files.readFileSync(new URL(at), "utf8"));

  /** @type {(name: string, parent: string) => object} It exports all that its importer names. */
  const inertModule = (name, parent) => {
    const clauses = textAt(parent).match(/\b(import|export)\b[^;'"]*\bfrom\b/g) ?? [];
    const words = [...new Set(`${clauses} default`.match(/[A-Za-z_$][\w$]*/g))];
    const exports = words.map((word, i) => `const _${i} = _.${word}; export { _${i} as ${word} };`);
    const head = `const _ = globalThis[Symbol.for("hexhit.absent")](${JSON.stringify(name)});`;
    const encoded = encodeURIComponent(head + exports.join(""));
    return { url: `data:text/javascript,${encoded}`, shortCircuit: true };
  };

  /** @typedef {(asked: string, context: any, next: Function) => any} Hook */
  return {
    /** @type {Hook} */
    resolve: (asked, context, next) => {
      // No file has that URL if its name is not UTF-8.
      if (asked === url) return { url, shortCircuit: true };
      const parent = context.parentURL;
      if (!parent?.startsWith("file:") || [...context.conditions].includes("require")) {
        return next(asked, context);
      }
      const statement = new RegExp(`(from|import)\\s*["']${asked.replace(/\W/g, "\\$&")}`);
      const isStatic = () => statement.test(textAt(parent));
      /** @type {(error: any) => object} */
      const giveUp = (error) => {
        if (!isStatic() || !/NOT_FOUND|UNSUPPORTED_ESM_URL/.test(error.code)) throw error;
        return inertModule(asked, parent);
      };
      if (/^https?:|\.(s?css|png|jpe?g|svg|gif|webp|mp3|ogg|wav|glsl)$/.test(asked) && isStatic()) {
        return inertModule(asked, parent);
      }
      let found = asked;
      if (asked.startsWith(".")) {
        const tried = ["", ".js", ".mjs", "/index.js"].map((end) => new URL(asked + end, parent));
        // A module that failed in one attempt is remembered by its URL.
        found = (tried.find(isFile) ?? tried[0]).href + search;
      }
      try {
        const resolved = next(found, context);
        return resolved instanceof Promise ? resolved.catch(giveUp) : resolved;
      } catch (error) {
        return giveUp(error);
      }
    },

    /** @type {Hook} */
    load: (asked, context, next) =>
      asked === url ? { format: "module", source, shortCircuit: true } : next(asked, context),
  };
};

/** @type {(url: string, source: string) => Promise<any>} */
const importSource = (url, source) => {
  if (Module.registerHooks) {
    Module.registerHooks(makeHooks(fs, url, source));
  } else if (Module.register) {
    const hooks = `import fs from "node:fs";
      export const { resolve, load } = (${makeHooks})(fs, ...${JSON.stringify([url, source])});`;
    Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
  }
  return import(url);
};

module.exports = { absent, tolerateRequire, importSource };
