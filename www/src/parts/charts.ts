// The charts of one text and of a training, made of plain elements that the style sheet sizes.

import type { Scores } from "opinio/train";
import { type Child, h, picture, set, sized } from "./dom.js";
import { half } from "./marks.js";
import { CLASSES, capitalized, counted, grouped, type Mark } from "./words.js";

const PATTERNS = ["adjective + noun", "adverb + adjective", "two adjectives", "noun + adjective", "adverb + verb"];
/** The paper's histogram has cells a tenth wide. */
const STEPS = 10;

/** Named bars from one baseline, each as long as its share. */
export function bars(rows: { name: Child; kind: Mark; share: number; figure: string }[]): HTMLElement {
  const bar = ({ name, kind, share, figure }: (typeof rows)[number]) =>
    h("li", h("span.name", name), h("span.track", sized(h(`span.bar.${kind}`), share)), h("span.figure", figure));
  return h("ul.bars", ...rows.map(bar));
}

/** Named pairs of bars: criticism to the left of a line, and praise to the right. */
function balances(rows: { name: Child; positive: number; negative: number }[]): HTMLElement {
  const top = (kind: "positive" | "negative") => Math.max(...rows.map((row) => row[kind]), 1);
  const [left, right] = [top("negative"), top("positive")];
  const row = ({ name, positive, negative }: (typeof rows)[number]) =>
    h("li", h("span.name", name), half("negative", negative, left), half("positive", positive, right));
  return sized(h("ul.balances", ...rows.map(row)), left / (left + right));
}

/** A needle on the scale from -1 to 1. */
export function gauge(score: number): HTMLElement {
  return sized(h("div.gauge", h("span")), (score + 1) / 2);
}

/** The paper's ten pattern counts. */
export function patterns(counts: number[]): HTMLElement {
  const row = (name: string, at: number) => ({
    name,
    positive: counts[2 * at] ?? 0,
    negative: counts[2 * at + 1] ?? 0,
  });
  return balances(PATTERNS.map(row));
}

/** The paper's 66 cells as a triangle: more positive to the right, and more negative upwards. */
export function histogram(counts: number[]): HTMLElement {
  const top = Math.max(...counts.slice(1), 1);
  const cells: HTMLElement[] = [];
  const filled: string[] = [];
  for (let positive = 0; positive <= STEPS; positive++) {
    for (let negative = 0; positive + negative <= STEPS; negative++) {
      const count = counts[cells.length] ?? 0;
      const kind = CLASSES[1 - Math.sign(positive - negative)];
      const title = `${counted(count, "word")} at positive ${positive / STEPS}, negative ${negative / STEPS}`;
      const cell = set(h(`span.${kind}`, count > 0 && String(count)), { title });
      cell.style.gridArea = `${STEPS + 1 - negative} / ${positive + 1}`;
      cells.push(sized(cell, Math.min(count / top, 1)));
      if (count > 0) filled.push(title);
    }
  }
  return h(
    "div.triangle",
    h("span.up", "more negative →"),
    picture(h("div.cells", ...cells), filled.join("; ") || "No words"),
    h("span.across", "more positive →"),
  );
}

/** Verdicts against true labels. */
export function confusion(caption: string, { confusion: counts }: Scores): HTMLElement {
  const labels = ["positive", "negative", "neutral"];
  const head = (text: string, scope: string) => set(h("th", capitalized(text)), { scope });
  const row = (label: string, truth: number) => {
    const judged = counts[truth]?.slice(0, labels.length) ?? [];
    const total = judged.reduce((sum, count) => sum + count, 0);
    const cell = (count: number, verdict: number) =>
      sized(h(`td.${verdict === truth ? "positive" : "negative"}`, grouped(count)), count / total);
    return total > 0 && h("tr", head(label, "row"), ...judged.map(cell));
  };
  const top = h("tr", head("truly", "col"), ...labels.map((label) => head(label, "col")));
  return h("table.confusion", h("caption", caption), h("thead", top), h("tbody", ...labels.map(row)));
}
