// Hues after Okabe and Ito. Colours that must be told apart differ in lightness too.

import { Verdict } from "./core.js";

export const COLOURS = Object.freeze({
  paper: "#ffffff",
  paperVeil: "#ffffff99",
  ink: "#1c2430",
  label: "#5d6877",
  outline: "#8d97a5",
  grid: "#e9ecf0",
  floatGrid: "#1c243024",
  red: "#d62f1a",
  redFill: "#d62f1a38",
  blue: "#0072b2",
  blueFill: "#0072b238",
  picked: "#a9d6f4",
  onLine: "#dceefb",
  hitZone: "#f1f3f6",
  rectangle: "#8a3f7c",
});

/** How each verdict but "right" is shown. @type {Record<number, {name: string, colour: string}>} */
export const FAULTS = Object.freeze({
  [Verdict.otherTie]: { name: "other tie rule", colour: "#009e73" },
  [Verdict.wrongCell]: { name: "wrong cell", colour: "#f5b642" },
  [Verdict.falseHit]: { name: "false hit", colour: "#f5b642" },
  [Verdict.falseMiss]: { name: "false miss", colour: "#542788" },
});
