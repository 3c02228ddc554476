// Reviews over time, and the themes that rose or fell.

import { type Child, h, own, picture, set, sized } from "../parts/dom.js";
import { nothing } from "../parts/marks.js";
import { CLASSES, type Class, counted, grouped, MARKS, percent } from "../parts/words.js";
import type { DrawnSummary, Trend } from "./data.js";

const TICKS = 5;

/** A period's name, from its first day. */
export function periodName(start: string, unit: string): string {
  const date = new Date(start);
  if (unit === "quarter") return `Q${Math.floor(date.getUTCMonth() / 3) + 1} ${date.getUTCFullYear()}`;
  const options: Intl.DateTimeFormatOptions = { timeZone: "UTC", year: "numeric" };
  if (unit !== "year") options.month = "short";
  if (unit !== "year" && unit !== "month") options.day = "numeric";
  return date.toLocaleDateString("en-GB", options);
}

/** The least round, even number that is not under `count`, so that the middle line has a whole number too. */
function ceiling(count: number): number {
  const step = 2 * 10 ** Math.max(Math.floor(Math.log10(count / 4)), 0);
  return Math.max(Math.ceil(count / step), 1) * step;
}

/** A column for each period, with criticism at the bottom: of all reviews, or of the theme at a place. */
export function trendChart({ periods, unit, undated }: Trend, theme?: number): HTMLElement {
  const tallies = periods.map((period) => {
    const { count = 0, positive = 0, negative = 0 } = (theme === undefined ? period : period.themes[theme]) ?? {};
    const neutral = theme === undefined ? period.neutral : count - positive - negative;
    const total = positive + neutral + negative;
    const name = periodName(period.start, unit);
    const rated = theme === undefined && period.rating !== null ? `, rated ${period.rating.toFixed(1)}` : "";
    const title = `${name}: ${positive} positive, ${neutral} neutral, ${negative} negative${rated}`;
    return { name, title, total, positive, neutral, negative };
  });
  const top = ceiling(Math.max(...tallies.map(({ total }) => total), 1));
  const column = (tally: (typeof tallies)[number]) => {
    const part = (kind: Class) => tally[kind] > 0 && sized(h(`span.bar.${kind}`), tally[kind] / top);
    return set(h("span", ...CLASSES.map(part)), { title: tally.title });
  };
  const every = Math.ceil(tallies.length / TICKS);
  const tick = ({ name }: { name: string }, at: number) =>
    at % every === every >> 1 && sized(h("span", name), (at + 0.5) / tallies.length);
  const chart = h(
    "div.trend",
    h("div.levels", ...[top, top / 2, 0].map((level) => h("span", grouped(level)))),
    h("div.periods", ...tallies.map(column)),
    h("div.ticks", ...tallies.map(tick)),
  );
  const note = `Reviews by ${unit}${undated > 0 ? `, without ${counted(undated, "undated one")}` : ""}`;
  return h(
    "div.stack.tight",
    picture(chart, tallies.map(({ title }) => title).join("; ")),
    h("ul.legend", ...CLASSES.map((kind) => h(`li.${kind}`, MARKS[kind])), h("li.aside", note)),
  );
}

/** What changed by more than chance, each with its share of every period's reviews: in all themes, or in one. */
export function changes({ trend, themes }: DrawnSummary, only?: string): Child {
  if (!trend || themes.length === 0) return null;
  const found = trend.changes.filter(({ theme }) => only === undefined || theme === only);
  if (found.length === 0) return nothing("Nothing rose or fell by more than chance.");
  const entry = ({ theme, label, direction, since, before, after }: Trend["changes"][number]) => {
    const kind = label === "positive" ? "positive" : "negative";
    const place = themes.findIndex(({ name }) => name === theme);
    const shares = trend.periods.map((period) => (period.themes[place]?.[kind] ?? 0) / Math.max(period.count, 1));
    // A period of two reviews may have any share, and would flatten the rest.
    const top = Math.min(Math.max(...shares), 2 * Math.max(before, after)) || 1;
    const column = (share: number, at: number) =>
      sized(h((trend.periods[at]?.start ?? "") < since ? "span.bar.earlier" : "span.bar"), Math.min(share / top, 1));
    const decimals = Math.max(before, after) < 0.1 ? 1 : 0;
    return h(
      `li.${kind}`,
      h(
        "div",
        h("p", h("strong", own("span", theme)), `: ${kind === "positive" ? "praise" : "complaints"} ${direction}`),
        nothing(
          `From ${percent(before, decimals)} to ${percent(after, decimals)} of reviews, ` +
            `since ${periodName(since, trend.unit)}`,
        ),
      ),
      set(h("div.spark", ...shares.map(column)), { ariaHidden: "true" }),
    );
  };
  return h("ul.changes", ...found.map(entry));
}
