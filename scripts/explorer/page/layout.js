// The settings of a layout. The library has the last word on them, but its messages cannot say
// which number is at fault, so its limits are repeated here.

import { double, numbers, oneOf, Refusal, restricted } from "./fields.js";

/** @import {Layout} from "./core.js" */

const length = restricted(
  double,
  (value) => value >= 2 ** -10 && value <= 2 ** 30,
  "is not between 1/1024 and 1,073,741,824",
);
const offset = restricted(
  double,
  (value) => value === 0 || (Math.abs(value) >= 2 ** -100 && Math.abs(value) <= 2 ** 60),
  "is neither 0 nor between 2^-100 and 2^60 away from it",
);

export const LAYOUT_FIELDS = {
  shape: oneOf(["regular", "tile"]),
  size: length,
  tile: numbers({ width: length, height: length, side: length }),
  origin: numbers({ x: offset, y: offset }),
  top: oneOf(["pointy", "flat"]),
  coords: oneOf(["axial", "odd", "even", "doubled"]),
};

/** @type {Layout} */
export const DEFAULT_LAYOUT = {
  shape: "regular",
  size: 32,
  tile: { width: 64, height: 64, side: 32 },
  origin: { x: 0, y: 0 },
  top: "pointy",
  coords: "odd",
};

/** The tile's measure from tip to tip. @param {Layout["top"]} top */
function lengthwise(top) {
  return top === "flat" ? "width" : "height";
}

/** @param {Layout["tile"]} tile @param {Layout["top"]} top */
function hasTips(tile, top) {
  return tile.side < tile[lengthwise(top)];
}

/** @param {Layout} layout */
export function checkSide({ shape, tile, top }) {
  if (shape !== "tile" || hasTips(tile, top)) return;
  const name = lengthwise(top);
  throw new Refusal(
    `the side, ${tile.side}, must be less than the ${name}, ${tile[name]}, of a ${top} tile`,
  );
}

/** The tile itself if it suits the top, or else turned to suit it. @param {Layout} layout */
export function suitableTile({ tile, top }) {
  const turned = { ...tile, width: tile.height, height: tile.width };
  return [tile, turned].find((candidate) => hasTips(candidate, top)) ?? DEFAULT_LAYOUT.tile;
}
