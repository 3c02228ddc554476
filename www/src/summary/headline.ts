// The few figures that a reader takes away.

import { type Child, h, own, picture, sized } from "../parts/dom.js";
import { CLASSES, type Class, grouped, MARKS, shareOf } from "../parts/words.js";
import { type DrawnSummary, type DrawnTheme, judged } from "./data.js";

/** One bar, split among the three labels. */
export function split(counts: Record<Class, number>): HTMLElement {
  const total = counts.positive + counts.neutral + counts.negative;
  const parts = CLASSES.map((kind) => counts[kind] > 0 && sized(h(`span.bar.${kind}`), counts[kind] / total));
  return picture(h("div.split", ...parts), CLASSES.map((kind) => `${counts[kind]} ${kind}`).join(", "));
}

/** The theme that most reviews take one side on, among those where that side is the larger. */
function foremost(themes: DrawnTheme[], kind: "positive" | "negative"): DrawnTheme | undefined {
  const other = kind === "positive" ? "negative" : "positive";
  return themes.filter((theme) => theme[kind] > theme[other]).sort((a, b) => b[kind] - a[kind])[0];
}

export function headline(summary: DrawnSummary): HTMLElement {
  const { counts, rating, themes } = summary;
  const total = judged(summary);
  const tile = (kind: string, name: string, figure: Child, note: string) =>
    h(`div.${kind}`, h("dt", name), h("dd", h("strong.large", figure), h("span.faint", note)));
  const theme = (kind: "positive" | "negative", name: string) => {
    const found = foremost(themes, kind);
    if (!found) return null;
    const sides = [`${grouped(found.negative)} critical`, `${grouped(found.positive)} praising`];
    return tile(kind, name, own("span", found.name), (kind === "negative" ? sides : sides.reverse()).join(", "));
  };
  const share = (kind: Class) =>
    h(`li.${kind}`, `${MARKS[kind]} `, h("strong", shareOf(counts[kind], total)), ` (${grouped(counts[kind])})`);
  const others = counts.unknown > 0 ? `and ${grouped(counts.unknown)} in other languages` : "with a verdict";
  return h(
    "div.headline",
    h(
      "dl",
      tile("total", "Reviews", grouped(total), others),
      rating && tile("rating", "Mean rating", rating.mean.toFixed(1), `out of ${rating.scale}`),
      theme("negative", "Weak point"),
      theme("positive", "Strong point"),
    ),
    total > 0 && split(counts),
    total > 0 && h("ul.legend", ...CLASSES.map(share)),
  );
}
