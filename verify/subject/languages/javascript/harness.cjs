// Loads the user's JavaScript file and answers for it, as subject/protocol.h describes.
// It is run by `node --eval`, with the file's path in hexadecimal, the path that Node.js is to know
// it by, and then the arguments of add_harness_arguments in subject/language.h.
"use strict";

// In a block, since what --eval declares at the top is global, where the user's code would see it.
{
  const fs = require("node:fs");
  /** @type {any} Some of what is used here is new, and some is undocumented. */
  const Module = require("node:module");
  const { basename, dirname, extname } = require("node:path");
  const { performance } = require("node:perf_hooks");
  const { setImmediate: nextTurn } = require("node:timers/promises");
  const { pathToFileURL } = require("node:url");
  const { inspect } = require("node:util");
  const vm = require("node:vm");

  const CHANNEL = 3;
  const [STARTED, READY, ANSWERS, COMPLAINT] = [1, 2, 3, 4];
  const MAX_COMPLAINT = 3000;
  const REPLY_MILLISECONDS = 20;
  const NO_CELL = -(2 ** 31);
  const CELL_FIELDS = [["col", "row"], ["q", "r"], ["x", "y"]];

  // Appended to the user's text, this opens its top-level scope, with what it does not export.
  const SCOPE = Symbol.for("hexhit.scope");
  const OPENER = '\n;globalThis[Symbol.for("hexhit.scope")] = (...$) => eval($[0]);\n';

  const [, hexadecimalPath, alias, functionName, usualName, inputNames, numberSize, answerType] =
    process.argv;
  const describes = !process.argv.at(-1);
  const width = inputNames.split(",").length;
  const Numbers = numberSize === "4" ? Float32Array : Float64Array;

  /** @type {any} */
  const globals = globalThis;

  /** What is wrong with the user's code, in words that read on from its name. */
  class Unusable extends Error {}

  /** @type {(kind: number, body?: Uint8Array) => void} */
  const reply = (kind, body = new Uint8Array()) => {
    const header = new Uint8Array(new Uint32Array([kind, body.length]).buffer);
    fs.writeFileSync(CHANNEL, Buffer.concat([header, body]));
  };

  /** @type {(size: number) => ArrayBuffer} */
  const receive = (size) => {
    const bytes = new Uint8Array(size);
    for (let filled = 0; filled < size; ) {
      const count = fs.readSync(CHANNEL, bytes, filled, size - filled, null);
      if (count === 0) process.exit();
      filled += count;
    }
    return bytes.buffer;
  };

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

  /** @type {(file: string, text: string, attempt: number) => Promise<any>} */
  const loadModule = (file, text, attempt) => {
    const url = pathToFileURL(file).href + (attempt ? `?attempt=${attempt}` : "");
    const loaded = { format: "module", source: text + OPENER, shortCircuit: true };
    const resolved = { url, shortCircuit: true }; // no file has that URL if its name is not UTF-8
    if (Module.registerHooks) {
      /** @type {(own: object) => (asked: string, context: object, next: Function) => object} */
      const hook = (own) => (asked, context, next) => (asked === url ? own : next(asked, context));
      Module.registerHooks({ resolve: hook(resolved), load: hook(loaded) });
    } else if (Module.register) {
      const hooks = `const hook = (own) => (asked, context, next) =>
        asked === ${JSON.stringify(url)} ? own : next(asked, context);
        export const [resolve, load] = ${JSON.stringify([resolved, loaded])}.map(hook);`;
      Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
    }
    return import(url);
  };

  /** @type {(file: string, text: string) => any} */
  const loadScript = (file, text) => {
    const script = new Module(file);
    script.filename = file;
    script.paths = Module._nodeModulePaths(dirname(file));
    require.cache[file] = script;
    script._compile(text + OPENER, file);
    return { default: script.exports };
  };

  /** @type {(file: string, text: string, attempt?: number) => Promise<any>} */
  const load = async (file, text, attempt = 0) => {
    try {
      return await (isModule(file, text) ? loadModule : loadScript)(file, text, attempt);
    } catch (error) {
      // Only now, since code that merely tests for a window would go on to look for a page.
      if (attempt > 0 || !/\b(window|self) is not defined/.test(String(error))) throw error;
      globals.window = globals.self = globals;
      return load(file, text, 1);
    }
  };

  /** @type {(exported: any, name: string) => any} */
  const lookUp = (exported, name) => {
    let declared;
    try {
      declared = globals[SCOPE](name);
    } catch {
      declared = globals[name];
    }
    return exported[name] ?? exported.default?.[name] ?? declared;
  };

  /** @type {(exported: any, text: string, name: string) => Function} */
  const findFunction = (exported, text, name) => {
    const [first, ...members] = name.split(".");
    let [owner, found] = [exported.default, lookUp(exported, first)];
    for (const member of members) [owner, found] = [found, found?.[member]];
    if (found === undefined && name === usualName) found = exported.default;
    if (typeof found === "function") return found.bind(owner);

    const others = [...new Set(text.match(/[A-Za-z_$][\w$]*/g))].filter(
      (word) =>
        !(word in Object.prototype || word in globals || word === "require") &&
        typeof lookUp(exported, word) === "function",
    );
    const advice = `. Name one as FILE:FUNCTION. Found: ${others.slice(0, 20).join(", ")}`;
    throw new Unusable(`has no function ${name}${others.length ? advice : ""}`);
  };

  /** @type {(result: any, due: string) => never} */
  const refuse = (result, due) => {
    const shown = inspect(result, { depth: 1, breakLength: Infinity }).slice(0, 200);
    throw new Unusable(`answered ${shown}, where ${due} is due`);
  };

  /** @type {(result: any) => unknown[]} Names come before positions: a cell may have both. */
  const fieldsOf = (result) => {
    if (typeof result !== "object") return [];
    for (const [first, second] of CELL_FIELDS) {
      if (first in result && second in result) return [result[first], result[second]];
    }
    const isCube = result.length === 3 && Number(result[0] + result[1] + result[2]) === 0;
    return result.length === 2 || isCube ? result : [];
  };

  /** @type {(value: unknown) => boolean} */
  const isWhole = (value) =>
    (typeof value === "number" || typeof value === "bigint") &&
    (Number(value) | 0) === Number(value);

  /** @typedef {(result: any, answers: Int32Array, offset: number) => void} Store */

  /** @type {Store} */
  const storeCell = (result, answers, offset) => {
    const fields = result === null ? [NO_CELL, NO_CELL] : fieldsOf(result);
    if (!isWhole(fields[0]) || !isWhole(fields[1])) {
      refuse(result, "[col, row] in whole 32-bit numbers, or null,");
    }
    answers[offset] = Number(fields[0]);
    answers[offset + 1] = Number(fields[1]);
  };

  /** @type {Store} */
  const storeHit = (result, answers, offset) => {
    if (typeof result !== "boolean" && result !== 0 && result !== 1) refuse(result, "a boolean");
    answers[offset] = Number(result);
  };

  const store = answerType === "cell" ? storeCell : storeHit;

  /** @type {(call: Function) => Promise<void>} */
  const answerRequest = async (call) => {
    const [, n] = new Uint32Array(receive(8));
    const columns = new Numbers(receive(Numbers.BYTES_PER_ELEMENT * n * width));
    const input = new Array(width).fill(0);
    const answers = new Int32Array(2 * n);
    let [sent, i, nextReply] = [0, 0, performance.now() + REPLY_MILLISECONDS];
    const sendAnswers = () => {
      if (i > sent) reply(ANSWERS, new Uint8Array(answers.buffer, 8 * sent, 8 * (i - sent)));
      [sent, nextReply] = [i, performance.now() + REPLY_MILLISECONDS];
    };
    try {
      while (i < n) {
        for (let column = 0; column < width; column++) input[column] = columns[column * n + i];
        const result = call(...input);
        const settled = result instanceof Promise ? await result : result;
        store(settled, answers, 2 * i);
        i++;
        if (performance.now() > nextReply) sendAnswers();
      }
    } finally {
      sendAnswers();
    }
  };

  /** @type {(error: unknown) => string} The stack, without Node's frames and this harness's. */
  const formatStack = (error) =>
    (error instanceof Error && error.stack ? error.stack : inspect(error))
      .split("\n")
      .filter((line) => line.trim() && !/^\s+at .*(node:|data:text|\[eval\])/.test(line))
      .join("\n");

  /** @type {(path: Buffer, file: string) => Promise<void>} */
  const main = async (path, file) => {
    // Otherwise what is printed before a hang or an exit may stay in a queue.
    for (const stream of [globals.process.stdout, globals.process.stderr]) {
      stream._handle?.setBlocking?.(true);
    }
    reply(STARTED);
    let stage = " while it was being loaded";
    try {
      const text = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "");
      process.argv = [process.execPath, "hexhit"]; // so that the file is not taken for the main one
      process.execArgv = [];
      const call = findFunction(await load(file, text), text, functionName);
      stage = "";
      const parameters = inputNames.split(",").map((one) => `parameter\t${one}\tany\trequired\t%\n`);
      const line = ["function", functionName, functionName, `${functionName}(%)`, "any"].join("\t");
      if (describes) reply(6, Buffer.from(`${line}\n${parameters.join("")}`));
      reply(READY, new Uint8Array(1));
      for (;;) {
        await answerRequest(call);
        await nextTurn();
      }
    } catch (error) {
      // Where a module's syntax is wrong, Node tells only if nobody catches the error.
      const own = basename(file);
      if (stage && error instanceof SyntaxError && !error.stack?.includes(own)) throw error;
      const complaint =
        error instanceof Unusable ? error.message : `threw${stage}:\n${formatStack(error)}`;
      reply(COMPLAINT, Buffer.from(complaint).subarray(0, MAX_COMPLAINT));
    }
  };

  void main(Buffer.from(hexadecimalPath, "hex"), alias);
}
