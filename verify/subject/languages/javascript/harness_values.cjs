// The points and circles that an untyped parameter is given. They answer to the usual names.
"use strict";

const { inspect } = require("node:util");
const { refuse } = require("./harness_missing.cjs");

/** @type {(value: any, use: string) => never} */
const refuseUse = (value, use) =>
  refuse(`${use} the ${value.radius === undefined ? "point" : "circle"} that it was given`);

/** The last of each one's prototypes. Were it to give undefined, right code could fail. */
const unknownNames = new Proxy(Object.prototype, {
  get(usual, key, value) {
    if (typeof key === "symbol" || key in usual || key === "toJSON") return Reflect.get(usual, key);
    const method = Object.hasOwn(value, KIND) && value[KIND][key];
    if (typeof method === "function") return method;
    return refuseUse({ ...value }, `reads .${key}, which is not known, from`);
  },
});

const KIND = Symbol("the prototype whose methods it has");

/** @type {(prototype: object, names: string, get: Function, set?: Function) => void} */
const alias = (prototype, names, get, set) => {
  for (const name of names.split(" ")) {
    /** @type {(this: any, value: unknown) => void} */
    const store = function (value) {
      if (set) set(this, value);
      else refuseUse({ ...this }, `sets .${name} of`);
    };
    Object.defineProperty(prototype, name, {
      get() {
        return get(this);
      },
      set: store,
    });
  }
};

/** @type {(prototype: object, names: string, field: string) => void} */
const aliasField = (prototype, names, field) => {
  /** @type {(value: any, number: number) => void} */
  const set = (value, number) => void (value[field] = number);
  alias(prototype, names, (/** @type {any} */ value) => value[field], set);
};

// Fields are declared, since to assign a new one would go through the slow Proxy.
class Point {
  x;
  y;

  constructor(/** @type {number} */ x, /** @type {number} */ y) {
    this.x = x;
    this.y = y;
  }

  get length() {
    return [...this].length;
  }

  [Symbol.iterator]() {
    return [this.x, this.y].values();
  }

  [Symbol.toPrimitive](/** @type {string} */ hint) {
    return hint === "string" ? `${[...this]}` : refuseUse({ ...this }, "takes for a number");
  }

  [inspect.custom]() {
    return { ...this };
  }
}

class Circle extends Point {
  r;
  radius; // both are its own, so that a copy made by {...circle} has them

  /** @param {number} x @param {number} y @param {number} r */
  constructor(x, y, r) {
    super(x, y);
    this.r = r;
    this.radius = r;
  }

  [Symbol.iterator]() {
    return [this.x, this.y, this.r].values();
  }
}

class MovingCircle extends Circle {
  dx;
  dy;

  /** @param {number} x @param {number} y @param {number} r @param {number} dx @param {number} dy */
  constructor(x, y, r, dx, dy) {
    super(x, y, r);
    this.dx = dx;
    this.dy = dy;
  }

  [Symbol.iterator]() {
    return [this.x, this.y, this.r, this.dx, this.dy].values();
  }
}

aliasField(Point.prototype, "0 X clientX offsetX pageX layerX", "x");
aliasField(Point.prototype, "1 Y clientY offsetY pageY layerY", "y");
aliasField(Circle.prototype, "cx centerX centreX", "x");
aliasField(Circle.prototype, "cy centerY centreY", "y");
aliasField(Circle.prototype, "2 R rad Radius", "r");
aliasField(MovingCircle.prototype, "3 vx", "dx");
aliasField(MovingCircle.prototype, "4 vy", "dy");
alias(Circle.prototype, "diameter", (/** @type {Circle} */ { r }) => 2 * r);
alias(
  Circle.prototype,
  "p c pos position center centre Position Center",
  (/** @type {Circle} */ { x, y }) => new Point(x, y),
);
alias(
  MovingCircle.prototype,
  "v vel velocity",
  (/** @type {MovingCircle} */ { dx, dy }) => new Point(dx, dy),
);
Object.setPrototypeOf(Point.prototype, unknownNames);

/** What an expression knows as `hexhit`. */
const hexhit = {
  /** @type {(x: number, y: number) => Point} */
  point: (x, y) => new Point(x, y),

  /** @type {(x: number, y: number, r: number, dx?: number, dy?: number) => Circle} */
  circle: (x, y, r, dx, dy = 0) =>
    dx === undefined ? new Circle(x, y, r) : new MovingCircle(x, y, r, dx, dy),

  /** @type {(kind: Function, value: unknown) => unknown} Gives a stand-in a class's methods. */
  like: (kind, value) =>
    value instanceof Point
      ? Object.defineProperty(value, KIND, { value: kind.prototype })
      : refuse(`has a method of ${kind.name}, which cannot be called on ${inspect(value)}`),
};

module.exports = { hexhit };
