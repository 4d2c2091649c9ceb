// Tells numbers from objects among TypeScript's types, by their declarations.
"use strict";

const fs = require("node:fs");
const { dirname, resolve } = require("node:path");
const { withoutComments, wordsOf } = require("./harness_syntax.cjs");

const MAX_STEPS = 5; // through aliases and imports
const FROM_NEIGHBOUR = /\b(?:import|export)\b([^;'"]*)\bfrom\s*["'](\.[^"']*?)(?:\.js)?["']/g;

/** @type {(path: string, text: string, type: string, steps?: number) => string} For the planner. */
const kindOfType = (path, text, type, steps = 0) => {
  const bare = type.replace(/\s|\|\s*(null|undefined)\b/g, "").replace(/^Readonly<(.*)>$/, "$1");
  if (/^number($|&)/.test(bare)) return "f64";
  if (/^(readonly)?[{[]|^[\w$]+\[]$/.test(bare) && !/\|number$/.test(bare)) return "object";
  if (!/^\w+$/.test(bare) || steps === MAX_STEPS) return "any";
  const code = withoutComments(text);
  if (new RegExp(`\\b(interface|class)\\s+${bare}\\b`).test(code)) return "object";
  const alias = new RegExp(`\\btype\\s+${bare}\\s*=\\s*(.[^;\\n]*)`).exec(code);
  if (alias) return kindOfType(path, text, alias[1], steps + 1);
  for (const [, clause, name] of code.matchAll(FROM_NEIGHBOUR)) {
    if (clause.trim() !== "*" && !wordsOf(clause).includes(bare)) continue;
    const tried = [".ts", ".tsx", ".d.ts", "/index.ts"].map((end) => name + end);
    const found = tried.map((each) => resolve(dirname(path), each)).find(fs.existsSync);
    const kind = found ? kindOfType(found, fs.readFileSync(found, "utf8"), bare, steps + 1) : "any";
    if (kind !== "any") return kind;
  }
  return "any";
};

module.exports = { kindOfType };
