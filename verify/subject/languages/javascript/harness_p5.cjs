// The arithmetic that p5.js makes global, as its reference defines it.
"use strict";

const { refuse } = require("./harness_missing.cjs");

/** @typedef {Vector | number} Operand */

/** @type {(x?: Operand, y?: number, z?: number) => {x: number, y: number, z: number}} */
const components = (x = 0, y = 0, z = 0) =>
  typeof x === "number" ? { x, y, z } : { x: x.x, y: x.y, z: x instanceof Vector ? x.z : 0 };

class Vector {
  constructor(x = 0, y = 0, z = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** @type {(x?: Operand, y?: number, z?: number) => Vector} */
  set(...given) {
    return Object.assign(this, components(...given));
  }

  /** @type {(x?: Operand, y?: number, z?: number) => Vector} */
  add(...given) {
    const { x, y, z } = components(...given);
    return this.set(this.x + x, this.y + y, this.z + z);
  }

  /** @type {(x?: Operand, y?: number, z?: number) => Vector} */
  sub(...given) {
    const { x, y, z } = components(...given);
    return this.set(this.x - x, this.y - y, this.z - z);
  }

  copy() {
    return new Vector(this.x, this.y, this.z);
  }

  magSq() {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  mag() {
    return Math.sqrt(this.magSq());
  }

  /** @type {(other: Vector) => number} */
  dist(other) {
    return this.copy().sub(other).mag();
  }

  static add = (/** @type {Vector} */ a, /** @type {Vector} */ b) => new Vector().set(a).add(b);
  static sub = (/** @type {Vector} */ a, /** @type {Vector} */ b) => new Vector().set(a).sub(b);
  static dist = (/** @type {Vector} */ a, /** @type {Vector} */ b) => Vector.sub(a, b).mag();
}

/** @type {Record<string, (...numbers: number[]) => number>} Each takes just so many numbers. */
const FUNCTIONS = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  round: Math.round,
  sqrt: Math.sqrt,
  pow: Math.pow,
  int: (n) => n | 0,
  sq: (n) => n * n,
  mag: (x, y) => Math.hypot(x, y),
  dist: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
  constrain: (n, low, high) => Math.max(Math.min(n, high), low),
  min: Math.min,
  max: Math.max,
};

/** @type {Record<string, any>} */
const P5_MATH = {
  PI: Math.PI,
  TWO_PI: 2 * Math.PI,
  HALF_PI: Math.PI / 2,
  createVector: (/** @type {number[]} */ ...given) => new Vector(...given),
};

// Given anything else, the name must be of another script's function.
for (const [name, compute] of Object.entries(FUNCTIONS)) {
  const takesMore = name === "min" || name === "max";
  P5_MATH[name] = (/** @type {number[]} */ ...given) =>
    (given.length === compute.length || takesMore) && given.every((n) => typeof n === "number")
      ? compute(...given)
      : refuse(`calls ${name}, which it does not define, and not as p5.js would`);
}

module.exports = { P5_MATH, Vector };
