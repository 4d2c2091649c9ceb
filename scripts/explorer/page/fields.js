// Settings as text. The address and the form share these, so both take the same values.

import { FLOAT_MAX, formatFloat } from "./floats.js";

/**
 * @template T
 * @typedef {object} Field
 * @property {(text: string) => T} parse throws a Refusal
 * @property {(value: T) => string} format
 * @property {Record<string, Field<number>>} [parts] if it has several numbers
 */
/** @typedef {Record<string, Field<any>>} Fields */

/** Bad input, with a message for the person who gave it. */
export class Refusal extends Error {}

/** Runs the action. @param {() => unknown} action @returns {string} why it was refused, or "" */
export function refusalOf(action) {
  try {
    action();
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  }
}

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const LONGEST_QUOTE = 40;

/** @param {string} text */
export function quote(text) {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** @param {string} text */
function parseNumber(text) {
  const plain = text.trim().replace(/^−/, "-");
  // Number() alone would read "" as 0, and take "Infinity".
  if (!DECIMAL.test(plain)) throw new Refusal(`${quote(text)} is not a number`);
  const value = Number(plain.replace(",", "."));
  if (MAYBE_THOUSANDS.test(plain)) {
    throw new Refusal(`${quote(text)} could be ${value} or ${plain.replace(",", "")}: type either`);
  }
  if (!Number.isFinite(Math.fround(value))) {
    throw new Refusal(`${quote(text)} is beyond the largest float, ${formatFloat(FLOAT_MAX)}`);
  }
  return value;
}

/** @type {Field<number>} */
export const double = { parse: parseNumber, format: String };

/** @type {Field<number>} */
export const float = { parse: (text) => Math.fround(parseNumber(text)), format: formatFloat };

/**
 * @param {Field<number>} field @param {(value: number) => boolean} accepts @param {string} fault
 * @returns {Field<number>}
 */
export function restricted(field, accepts, fault) {
  return {
    format: field.format,
    parse(text) {
      const value = field.parse(text);
      if (!accepts(value)) throw new Refusal(`${quote(text)} ${fault}`);
      return value;
    },
  };
}

/** @param {string[]} names @returns {Field<string>} */
export function oneOf(names) {
  return {
    format: String,
    parse(text) {
      if (!names.includes(text)) {
        throw new Refusal(`${quote(text)} is not one of ${names.join(", ")}`);
      }
      return text;
    },
  };
}

/** @type {Field<boolean>} */
export const flag = {
  parse: (text) => oneOf(["on", "off"]).parse(text) === "on",
  format: (value) => (value ? "on" : "off"),
};

/**
 * Named numbers, with commas between them.
 * @param {Record<string, Field<number>>} parts @returns {Field<Record<string, number>>}
 */
export function numbers(parts) {
  const names = Object.keys(parts);
  return {
    parts,
    format: (value) => names.map((name) => parts[name].format(value[name])).join(","),
    parse(text) {
      const texts = text.split(",");
      if (texts.length !== names.length) {
        throw new Refusal(`${quote(text)} does not have the form ${names.join(",")}`);
      }
      return Object.fromEntries(names.map((name, at) => [name, parts[name].parse(texts[at])]));
    },
  };
}

/** @template T @param {Field<T>} field @returns {Field<T | null>} */
export function optional(field) {
  return {
    parse: (text) => (text === "" ? null : field.parse(text)),
    format: (value) => (value === null ? "" : field.format(value)),
  };
}

export const point = numbers({ x: float, y: float });

export const circle = numbers({
  x: float,
  y: float,
  r: restricted(float, (r) => r >= 0, "is a negative radius"),
});

export const frame = numbers({
  x: double,
  y: double,
  span: restricted(double, (span) => span > 0, "is not a positive span"),
});
