// Reads a cell or a hit from whatever the user's code returns.
"use strict";

const { inspect } = require("node:util");
const { Unusable } = require("./harness_channel.cjs");
const { memberNames } = require("./harness_syntax.cjs");

const NO_CELL = -(2 ** 31);
const CELL_PREFIX = /^(map|hex|grid|tile|cell)(?=.)/;
const CELL_NAME = /^((hex|cell|axial|cube)(coord(inate)?s?)?|coord(inate)?s?)$/;
const ROUND = /(^|_)round|Round/; // but not "surrounding"

/** @typedef {(result: any, answers: Int32Array, offset: number) => void} Store */
/** @typedef {(result: any) => ArrayLike<unknown>} Reader */
/** @typedef {"result" | "held" | "rounded"} Stage Where a value comes from. */

/** @type {(result: any, due: string, advice?: string) => never} */
const refuse = (result, due, advice = "") => {
  const shown = inspect(result, { depth: 1, breakLength: Infinity }).slice(0, 200);
  throw new Unusable(`answered ${shown}, where ${due} is due${advice}`);
};

/** @type {(value: unknown) => boolean} */
const isWhole = (value) =>
  (typeof value === "number" || typeof value === "bigint") && (Number(value) | 0) === Number(value);

/** @type {(name: string) => string} */
const plainName = (name) => name.toLowerCase().replace(/^(get|m_)(?=.)/, "").replaceAll("_", "");

/** @type {(names: string[], field: string) => string | undefined} */
const findField = (names, field) => {
  const fitting = names.filter((name) => plainName(name).replace(CELL_PREFIX, "") === field);
  // Beside gridX, a plain x is in pixels.
  return fitting.find((name) => CELL_PREFIX.test(plainName(name))) ?? fitting[0];
};

/** @type {Reader} */
const readPositions = (result) => {
  const isCube = result.length === 3 && Number(result[0] + result[1] + result[2]) === 0;
  return result.length === 2 || isCube ? result : [];
};

/** @type {(result: any, name: string) => unknown} */
const member = (result, name) =>
  typeof result[name] === "function" ? result[name]() : result[name];

/** @type {(sample: any, pairs: string[][], read: Reader) => Reader} For fractional cells. */
const withRounding = (sample, pairs, read) => {
  const round = memberNames(sample)
    .sort((a, b) => a.length - b.length)
    .find((name) => ROUND.test(name) && typeof sample[name] === "function" && !sample[name].length);
  if (!round) return read;
  return (result) => {
    const fields = read(result);
    if (isWhole(fields[0]) && isWhole(fields[1])) return fields;
    const rounded = result[round]() ?? result; // it may work in place
    return chooseReader(rounded, pairs, "rounded")(rounded);
  };
};

/**
 * A plain x and y, or an array, may as well be pixels, unless the field's name tells.
 * @type {(name: string, value: any, pairs: string[][]) => boolean}
 */
const isCell = (name, value, pairs) => {
  if (typeof value !== "object" || !value) return false;
  const names = memberNames(value);
  const fits = (/** @type {string[]} */ pair) => pair.every((field) => findField(names, field));
  const telling = pairs.filter(([first]) => first !== "x" && first !== "i");
  return CELL_NAME.test(plainName(name)) || telling.some(fits);
};

/** @type {(sample: any, pairs: string[][], stage: Stage) => Reader} */
const readerOfShape = (sample, pairs, stage) => {
  const all = memberNames(sample);
  const stored = Object.keys(sample).filter((name) => typeof sample[name] !== "function");
  const unmistakable = all.filter((name) => /^(col|row|q|r)$/.test(name));
  for (const names of [unmistakable, stored, all]) {
    for (const pair of pairs) {
      const [first, second] = pair.map((field) => findField(names, field));
      if (!first || !second) continue;
      /** @type {Reader} */
      const read = (result) => [member(result, first), member(result, second)];
      return stage !== "rounded" && pair[0] === "q" ? withRounding(sample, pairs, read) : read;
    }
  }
  const mayHold = stage === "result" && !("length" in sample);
  const held = mayHold ? stored.filter((name) => isCell(name, sample[name], pairs)) : [];
  if (held.length !== 1) return readPositions;
  return ({ [held[0]]: cell }) => chooseReader(cell, pairs, "held")(cell);
};

/** @type {Map<unknown, Map<string, Reader>>} By prototype, and then by own keys. */
const readers = new Map();

/** @type {(result: any, pairs: string[][], stage: Stage) => Reader} */
const chooseReader = (result, pairs, stage) => {
  if (typeof result !== "object" || !result) return () => [];
  const [prototype, keys] = [Object.getPrototypeOf(result), `${stage} ${Object.keys(result)}`];
  let byKeys = readers.get(prototype);
  if (!byKeys) readers.set(prototype, (byKeys = new Map()));
  let reader = byKeys.get(keys);
  if (!reader) byKeys.set(keys, (reader = readerOfShape(result, pairs, stage)));
  return reader;
};

/** @type {(cellFields: string) => Store} The fields are like "col,row;q,r", the best first. */
const cellStore = (cellFields) => {
  const pairs = cellFields.split(";").map((pair) => pair.split(","));
  return (result, answers, offset) => {
    const fields =
      result === null ? [NO_CELL, NO_CELL] : chooseReader(result, pairs, "result")(result);
    if (!isWhole(fields[0]) || !isWhole(fields[1])) {
      refuse(result, "[col, row] in whole 32-bit numbers, or null,");
    }
    answers[offset] = Number(fields[0]);
    answers[offset + 1] = Number(fields[1]);
  };
};

/** @type {(result: unknown) => string} */
const adviseOnHit = (result) => {
  const isNumber = typeof result === "number";
  const endings = isNumber
    ? ["`<= 0`, if it is the gap", "`>= 0`, if it is the depth"]
    : ["`!= null`, if null or undefined is a miss and all else a hit"];
  endings.push(
    isNumber || result === null || result === undefined
      ? "`<= 1`, if it is the time of contact; as null <= 1 holds, write `(CALL ?? 2) <= 1`"
      : "the field or index that holds the hit, if one does",
  );
  return `. End an --expr with:\n  ${endings.join("\n  ")}`;
};

/** @type {Store} */
const storeHit = (result, answers, offset) => {
  if (typeof result !== "boolean" && result !== 0 && result !== 1) {
    refuse(result, "a boolean", adviseOnHit(result));
  }
  answers[offset] = Number(result);
};

module.exports = { cellStore, storeHit };
