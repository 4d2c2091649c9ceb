// Loads the user's JavaScript or TypeScript file, and describes it or answers for it.
"use strict";

const fs = require("node:fs");
const { basename } = require("node:path");
const { performance } = require("node:perf_hooks");
const { setImmediate: nextTurn } = require("node:timers/promises");
const { inspect } = require("node:util");
const { cellStore, storeHit } = require("./harness_answers.cjs");
const channel = require("./harness_channel.cjs");
const { describe } = require("./harness_describe.cjs");
const { load } = require("./harness_load.cjs");
const missing = require("./harness_missing.cjs");
const { withPage } = require("./harness_page.cjs");
const { checkConstants } = require("./harness_reach.cjs");
const { compileExpression } = require("./harness_scope.cjs");

const REPLY_MILLISECONDS = 20;

/**
 * @param {Function} call
 * @param {number} width
 * @param {Float32ArrayConstructor | Float64ArrayConstructor} Numbers
 * @param {import("./harness_answers.cjs").Store} store
 */
const answerRequest = async (call, width, Numbers, store) => {
  const [, n] = new Uint32Array(channel.receive(8));
  const columns = new Numbers(channel.receive(Numbers.BYTES_PER_ELEMENT * n * width));
  const input = new Array(width).fill(0);
  const answers = new Int32Array(2 * n);
  let [sent, i, nextReply] = [0, 0, performance.now() + REPLY_MILLISECONDS];
  const sendAnswers = () => {
    const unsent = new Uint8Array(answers.buffer, 8 * sent, 8 * (i - sent));
    if (i > sent) channel.reply(channel.ANSWERS, unsent);
    [sent, nextReply] = [i, performance.now() + REPLY_MILLISECONDS];
  };
  try {
    while (i < n) {
      for (let column = 0; column < width; column++) input[column] = columns[column * n + i];
      const result = call(...input);
      const settled = result instanceof Promise ? await result : result;
      missing.rethrow();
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
    .filter((line) => line.trim() && !/^\s+at .*(node:|data:text|\[eval\]|\(eval at )/.test(line))
    .join("\n");

/**
 * @param {string[]} argv The file's path in hexadecimal; the path that Node.js is to know it by;
 *   for TypeScript, esbuild's command with newlines between its words; and then the arguments of
 *   add_harness_arguments in subject/language.h.
 */
const main = async (argv) => {
  const [hexadecimalPath, alias, esbuild, asked, usual, inputNames, numberSize] = argv;
  const [answerType, cellFields, instance, expression] = argv.slice(7);
  const inputs = inputNames.split(",");
  const wantsCell = answerType === "cell";

  // Otherwise what is printed before a hang or an exit may stay in a queue.
  for (const stream of /** @type {any[]} */ ([process.stdout, process.stderr])) {
    stream._handle?.setBlocking?.(true);
  }
  channel.reply(channel.STARTED);
  let stage = " while it was being loaded";
  try {
    const bytes = fs.readFileSync(Buffer.from(hexadecimalPath, "hex"));
    process.argv = [process.execPath, "hexhit"]; // so that the file is not taken for the main one
    process.execArgv = [];
    const text = bytes.toString().replace(/^\uFEFF/, "");
    const file = await load(alias, text, asked, esbuild ? esbuild.split("\n") : null);
    if (!expression) {
      channel.sendDescription(describe(file, { asked, usual, inputs, wantsCell }));
      channel.reply(channel.READY, new Uint8Array(1));
      channel.receive(1);
    }
    const { call, values } = withPage(compileExpression)(file, inputs, instance, expression);
    checkConstants(file, `${instance};${expression}`, values);
    missing.endLoading();
    stage = "";
    channel.reply(channel.READY, new Uint8Array(1));
    const Numbers = numberSize === "4" ? Float32Array : Float64Array;
    const store = wantsCell ? cellStore(cellFields) : storeHit;
    for (;;) {
      await answerRequest(withPage(call), inputs.length, Numbers, store);
      await nextTurn();
    }
  } catch (error) {
    // Where a module's syntax is wrong, Node tells only if nobody catches the error.
    if (stage && error instanceof SyntaxError && !error.stack?.includes(basename(alias))) {
      process.removeAllListeners("unhandledRejection");
      throw error;
    }
    const isExplained = error instanceof channel.Unusable;
    channel.complain(isExplained ? error.message : `threw${stage}:\n${formatStack(error)}`);
  }
};

module.exports = { main };
