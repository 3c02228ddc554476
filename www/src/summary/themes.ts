// Themes side by side, and one theme in its reviewers' words.

import { button, type Child, h, own, set, sized } from "../parts/dom.js";
import { half, nothing } from "../parts/marks.js";
import { grouped, signed } from "../parts/words.js";
import type { DrawnTheme } from "./data.js";

const TERMS = 8;

/** What a theme's complaints take from the mean rating, where that shows in two decimals. */
export function cost({ impact }: DrawnTheme): string {
  return impact !== null && impact >= 0.005 ? signed(-impact) : "";
}

/** Criticism to the left of a line and praise to the right, on one scale. With `onChoose`, each name is a button. */
export function themeChart(themes: DrawnTheme[], onChoose?: (theme: DrawnTheme) => void): HTMLElement {
  if (themes.length === 0) return nothing("No theme comes up often enough in these reviews.");
  const top = (kind: "positive" | "negative") => Math.max(...themes.map((theme) => theme[kind]), 1);
  const [left, right] = [top("negative"), top("positive")];
  const hasCosts = themes.some(cost);
  const row = (theme: DrawnTheme) => {
    const name = own("span", theme.name);
    const stars = cost(theme);
    return h(
      "li",
      onChoose ? button("button.theme", () => onChoose(theme), name) : h("span.theme", name),
      h("span.sides", half("negative", theme.negative, left), half("positive", theme.positive, right)),
      hasCosts && h("span.figure.cost", stars, stars && h("span.unseen", " stars")),
    );
  };
  const sides = h("span.sides", h("span.half.negative", "Criticised"), h("span.half.positive", "Praised"));
  const head = set(h("li.head", h("span"), sides, hasCosts && h("span.cost", "Stars")), { ariaHidden: "true" });
  const list = sized(h("ul", head, ...themes.map(row)), left / (left + right));
  // The room that the longest number needs beside its bar.
  list.style.setProperty("--room", `${0.5 + 0.5 * grouped(Math.max(left, right)).length}rem`);
  return h(
    "div.theme-chart",
    list,
    nothing(`Numbers of reviews.${hasCosts ? " Stars: what a theme’s complaints cost the mean rating." : ""}`),
  );
}

/** The words by which reviewers name a theme. */
export function terms(theme: DrawnTheme): Child {
  return theme.terms.length > 1 && own("p.faint", theme.terms.slice(0, TERMS).join(" · "));
}

/** A theme's first quotes, with one of the other side among them if there is any. */
export function quotes({ quotes: all }: DrawnTheme, count: number): Child {
  const other = all.findIndex(({ label }) => label !== all[0]?.label);
  const shown = other < count ? all.slice(0, count) : all.filter((_, at) => at < count - 1 || at === other);
  const quote = ({ text, label }: DrawnTheme["quotes"][number]) =>
    h(`li.${label}`, h("span.unseen", `${label}: `), own("span", `“${text}”`));
  return shown.length > 0 && h("ul.quotes", ...shown.map(quote));
}
