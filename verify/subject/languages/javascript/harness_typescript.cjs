// Has esbuild make one module of a TypeScript file and its imports. Types are not checked.
"use strict";

const { spawnSync } = require("node:child_process");
const { SourceMap } = require("node:module");
const { basename, dirname, extname } = require("node:path");
const { Unusable } = require("./harness_channel.cjs");
const { isVariableName, sourceOf, wordsOf } = require("./harness_syntax.cjs");
const { kindOfType } = require("./harness_types.cjs");

/** @typedef {import("./harness_load.cjs").Program} Program */
/** @typedef {{output: string, errors: string}} Outcome */

const IMPORT = /^import\b[^;'"]*\bfrom\s*["'](.)/gm;
const ASSETS = "css scss png jpg jpeg svg gif webp mp3 ogg wav glsl".split(" ");

/** Bundled CommonJS may require Node's own modules. */
const BANNER = `import { createRequire as hexhit_createRequire } from "node:module";
const require = hexhit_createRequire(import.meta.url);`.replace("\n", " ");

/**
 * A bundler renames variables, so the scope is opened through a getter for each name.
 * @type {(names: string[], javascript: string) => string}
 */
const opener = (names, javascript) => {
  const variables = wordsOf(`${javascript.match(/(?<=^(export )?(let|var) )[\w$]+/gm)}`);
  const accessors = names.map((name) => {
    const setter = variables.includes(name) ? `set ${name}($$) { ${name} = $$ },` : "";
    return `get ${name}() { return ${name} }, ${setter}`;
  });
  const open = `with (arguments[0]) return (...$) => eval('"use strict";' + $[0])`;
  const scope = `Function(${JSON.stringify(open)})({ ${accessors.join("\n")} })`;
  return `\n;globalThis[Symbol.for("hexhit.scope")] = globalThis.${scope};\n`;
};

/** @type {(command: string[], file: string, text: string) => Program} */
const compile = ([program, ...words], file, text) => {
  const loader = extname(file).toLowerCase() === ".tsx" ? "tsx" : "ts";
  const usual = [`--loader=${loader}`, "--target=es2022", "--log-level=error", "--log-limit=0"];

  /** @type {(input: string, name: string, options?: string[]) => Outcome} */
  const esbuild = (input, name, options = []) => {
    const given = [...words, ...usual, "--charset=utf8", `--sourcefile=${name}`, ...options];
    const done = spawnSync(program, given, { input, cwd: dirname(file), maxBuffer: Infinity });
    if (done.error && !done.status) {
      const advice = "Install esbuild (in Debian, the package esbuild), or name it in ESBUILD";
      const reason = done.error.message.replace(/.* ENOENT$/, "No such file or directory");
      throw new Unusable(`was not compiled: cannot run ${program}: ${reason}. ${advice}`);
    }
    const errors = done.status === 0 ? "" : String(done.stderr).trim() || `${program} failed`;
    return { output: String(done.stdout), errors };
  };

  /** @type {(input: string, name: string) => string} */
  const stripTypes = (input, name) => {
    const { output, errors } = esbuild(input, name);
    if (errors) throw new Unusable(`does not compile:\n${errors}`);
    return output;
  };

  // An import that is used only as a type is dropped, and to name it would bring it back. That is
  // worth it for a neighbour's class of points or circles, of which real ones can then be made.
  const javascript = stripTypes(text, basename(file));
  const imported = [...text.matchAll(IMPORT)].flatMap(([clause, first]) =>
    wordsOf(clause).map((name) => ({ name, isNeighbour: first === "." })),
  );
  const kept = wordsOf(`${javascript.match(IMPORT)}`);
  const dropped = imported.filter(({ name }) => !kept.includes(name));
  const shapes = dropped
    .filter(({ name, isNeighbour }) => isNeighbour && /vec|point|circle|ball/i.test(name))
    .map(({ name }) => name);
  const declared = wordsOf(`${javascript.match(/^\S.*/gm)} ${kept}`)
    .filter((name) => isVariableName(name) && !/^(module|exports|require)$/.test(name))
    .filter((name) => !dropped.some((each) => each.name === name));

  const options = ["--bundle", "--format=esm", "--platform=node", "--sourcemap=inline"];
  options.push(`--banner:js=${BANNER}`, ...ASSETS.map((extension) => `--external:*.${extension}`));

  /** @type {(optional: string[]) => string} It tries again without what could not be found. */
  const bundle = (optional) => {
    const input = text + opener([...declared, ...optional], javascript);
    const { output, errors } = esbuild(input, basename(file), options);
    if (!errors) return output;
    const externals = [...errors.matchAll(/Could not resolve "([^"*]+)"/g)]
      .map(([, name]) => `--external:*${name}`)
      .filter((option) => !options.includes(option));
    const found = optional.filter((name) => !errors.includes(`"${name}"`));
    if (externals.length === 0 && found.length === optional.length) {
      throw new Unusable(`does not compile:\n${errors}`);
    }
    options.push(...externals);
    return bundle(found);
  };

  const output = bundle(shapes);
  const map = JSON.parse(Buffer.from(output.slice(output.lastIndexOf(",")), "base64").toString());
  const sourceMap = new SourceMap(map);

  /** @type {(value: Function, at: number) => {isOwn: boolean, before: string, after: string}} */
  const locate = (value, at) => {
    const start = output.lastIndexOf(sourceOf(value));
    if (start < 0) return { isOwn: false, before: "(", after: sourceOf(value).slice(at) };
    const lines = output.slice(0, start + at).split("\n");
    /** @type {any} */
    const entry = sourceMap.findEntry(lines.length - 1, lines[lines.length - 1].length);
    const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)] ?? "";
    const earlier = source.split("\n").slice(0, entry.originalLine);
    const index = earlier.join("").length + earlier.length + entry.originalColumn;
    const [before, after] = [source.slice(0, index), source.slice(index)];
    return { isOwn: source.startsWith(text), before, after };
  };

  process.setSourceMapsEnabled(true);
  return {
    text: output,
    isModule: true,
    toJavaScript: (expression) => stripTypes(expression, "expression"),
    kindOfType: (annotation) => kindOfType(file, text, annotation),
    defines: (value) => locate(value, sourceOf(value).length - 1).isOwn,
    parameterText: (value, start) => {
      const own = sourceOf(value).slice(start);
      if (/^(\)|\.\.\.)/.test(own)) return own; // the map has no entry for these
      const { before, after } = locate(value, start);
      return /^[\w$]+\s*=>/.test(after) ? after : before.slice(before.lastIndexOf("(") + 1) + after;
    },
  };
};

module.exports = { compile };
