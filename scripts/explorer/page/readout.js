// The results in words: the headline, each implementation's answer, and the overlay's legend.

import { Verdict } from "./core.js";
import { byId, create, setText } from "./dom.js";
import { FAULTS } from "./palette.js";

/** @import {Implementation} from "./core.js" */
/** @import {Answer, Scene, Trial} from "./scene.js" */
/** @import {Survey} from "./survey.js" */

/** @param {number} verdict @param {string} [count] */
function verdictText(verdict, count) {
  const text = FAULTS[verdict].name + (count ? `: ${count}` : "");
  return verdict === Verdict.otherTie ? `${text} (not wrong)` : text;
}

/** @param {number} verdict @param {boolean} marksTies @param {string} [count] */
function faultLabel(verdict, marksTies, count) {
  const swatch = create("span", { className: "swatch" });
  swatch.style.background = FAULTS[verdict].colour;
  swatch.hidden = verdict === Verdict.otherTie && !marksTies;
  return create("span", { className: "fault" }, swatch, verdictText(verdict, count));
}

/**
 * For the picture, since on a phone the table may be out of sight.
 * @param {Implementation} impl @param {Answer} answer @param {string} [mark]
 */
function dissent({ name }, { text, verdict }, mark) {
  if (verdict === Verdict.right) return "";
  return `${name} says ${text}${mark ? ` (${mark})` : ""}: ${verdictText(verdict)}`;
}

/** @param {Implementation} impl */
function answerRow({ name }) {
  const radio = create("input", { type: "radio", name: "impl", value: name });
  const label = create("label", {}, radio, create("code", {}, name));
  if (name === "exact") label.append(create("span", { className: "aside" }, "the truth"));
  const heading = create("th", { scope: "row" }, label);
  return create("tr", {}, heading, create("td", {}), create("td", {}));
}

/** @param {Scene} scene */
export function showAnswers(scene) {
  const { headline, isHit, detail, footnote = "", mark, answerOf } = scene.read();
  setText(byId("headline"), headline);
  byId("headline").classList.toggle("hit", isHit);
  setText(byId("detail"), detail);
  setText(byId("footnote"), footnote);
  const chosen = scene.implementations[scene.state.impl];
  setText(byId("dissent"), dissent(chosen, answerOf(chosen), mark));

  const table = byId("answers");
  const implementations = Object.values(scene.implementations);
  // The rows outlive a redraw, so that the one in focus keeps it.
  if (table.dataset.rowsFor !== scene.mode) {
    table.dataset.rowsFor = scene.mode;
    table.replaceChildren(...implementations.map(answerRow));
  }
  implementations.forEach((impl, index) => {
    const { text, verdict } = answerOf(impl);
    const [, answerCell, faultCell] = table.children[index].children;
    setText(answerCell, text);
    faultCell.replaceChildren(verdict in FAULTS ? faultLabel(verdict, scene.state.ties) : "");
  });

  const { name, summary, promise, isSpecimen } = chosen;
  const kind = isSpecimen ? ", a well-known mistake" : "";
  setText(byId("about"), `${name}${kind}: ${summary}. Promise: ${promise}.`);
}

/**
 * @param {Scene} scene @param {Trial | null} trial @param {Survey | null} survey
 * @param {boolean} showsFloats
 */
export function showLegend({ state }, trial, survey, showsFloats) {
  const legend = byId("legend");
  const name = create("code", {}, state.impl);
  if (!state.overlay) {
    legend.replaceChildren("The overlay is off.");
  } else if (!trial || !survey) {
    legend.replaceChildren(create("span", {}, name, " does not take this layout."));
  } else {
    /** @param {number} count */
    const format = (count) => count.toLocaleString("en");
    const points = `${format(survey.points)} ${showsFloats ? "floats, one per box" : "points"}`;
    legend.replaceChildren(
      create("span", {}, name, ` on ${points}`),
      ...trial.faults.map((verdict) =>
        faultLabel(verdict, state.ties, survey.isDone ? format(survey.counts[verdict]) : "…"),
      ),
    );
  }
}
