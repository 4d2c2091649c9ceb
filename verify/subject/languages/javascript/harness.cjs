// Starts the harness, whose parts are not files when it runs. `node --eval` is given this text, the
// number of parts, the name and text of each, and then the arguments of harness_worker.cjs.
"use strict";

// In a block, since what --eval declares at the top is global, where the user's code would see it.
{
  const { basename } = require("node:path");

  const [, count, ...rest] = process.argv;
  const parts = rest.splice(0, 2 * Number(count));

  /** @type {Record<string, {exports: any}>} */
  const loaded = {};

  /** @type {(name: string) => any} */
  const requirePart = (name) => {
    if (!name.startsWith("./")) return require(name);
    if (!loaded[name]) {
      loaded[name] = { exports: {} };
      const text = parts[parts.indexOf(basename(name, ".cjs")) + 1];
      // Not by node:vm, whose functions cannot use import().
      const run = (0, eval)(`(require, module) => {${text}}\n//# sourceURL=[eval]${name}`);
      run(requirePart, loaded[name]);
    }
    return loaded[name].exports;
  };

  requirePart("./harness_worker.cjs").main(rest);
}
