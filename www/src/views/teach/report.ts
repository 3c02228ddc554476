// What adapting did to the model, and the words of a lexicon.

import type { Report, Scores } from "opinio/train";
import { confusion } from "../../parts/charts.js";
import { type Child, h } from "../../parts/dom.js";
import { chips, nothing } from "../../parts/marks.js";
import { counted, percent, side, signed } from "../../parts/words.js";

const LISTED = 14;

const CHANGES = {
  better: "It is better than before, by more than chance.",
  worse: "It is worse than before, by more than chance.",
  same: "Before and after differ by no more than chance.",
  unknown: "Many of them were its mistakes, so they cannot tell how it does on other reviews.",
};

/** Words above zero beside words below it. A word at zero has no side. */
export function sides(titles: [string, string], words: [word: string, weight: number][]): HTMLElement {
  const list = (title: string, kind: "positive" | "negative") => {
    const own = words.filter(([, weight]) => weight !== 0 && side(weight) === kind).map(([word]) => word);
    return h("div", h("h3", title), chips(own.slice(0, LISTED), kind));
  };
  return h("div.halves", list(titles[0], "positive"), list(titles[1], "negative"));
}

/** Corrections alone are picked for being wrong, so their scores would mislead. */
export function report({ before, after, change, remembered, strongest }: Report, hasOwnLabels: boolean): Child[] {
  const tile = (name: string, of: (scores: Scores) => number) => {
    const points = before ? 100 * (of(after) - of(before)) : 0;
    // A difference has a colour only where the trainer bears it out.
    const isReal = (change === "better" && points > 0) || (change === "worse" && points < 0);
    const figures = [
      before && h("span.before", `${percent(of(before), 1)} → `),
      h("strong", percent(of(after), 1)),
      before &&
        change !== "unknown" &&
        h(`span.change.${isReal ? side(points) : "neutral"}`, `${signed(points, 1)} points`),
    ];
    return h("div", h("dt", name), h("dd", ...figures));
  };
  const scores = [
    h(
      "dl.tiles",
      tile("Right label", (scores) => scores.accuracy),
      tile("Right side of zero", (scores) => scores.signAccuracy),
    ),
    nothing(`On ${counted(after.examples, "example")}, each judged by a model that had not seen it.`),
    h("div.halves", before && confusion("Verdicts before", before), confusion("Verdicts after", after)),
  ];
  const learnt = `The model has learnt from ${counted(after.examples, "example")}.`;
  const words = strongest.map(({ feature, weight }): [string, number] => [feature, weight]);
  return [
    h("p.note", before ? `${learnt} ${CHANGES[change]}` : learnt),
    ...(before && change === "unknown" && !hasOwnLabels ? [] : scores),
    remembered > 0 &&
      nothing(`No general rule explains ${counted(remembered, "example")}, so the pack remembers the label of each.`),
    words.length > 0 && sides(["Commoner in your positive examples", "Commoner in your negative examples"], words),
  ];
}
