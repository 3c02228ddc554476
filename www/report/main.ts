// The report: draws the summary that its file holds.

import { byId, type Child, fill, h, inLines, own } from "../src/parts/dom.js";
import { nothing, pill } from "../src/parts/marks.js";
import { counted, grouped, shareOf, shortened } from "../src/parts/words.js";
import { type DrawnTheme, judged, type ReportData } from "../src/summary/data.js";
import { groupChart } from "../src/summary/groups.js";
import { headline, split } from "../src/summary/headline.js";
import { cost, quotes, terms, themeChart } from "../src/summary/themes.js";
import { changes, periodName, trendChart } from "../src/summary/trend.js";

/** How many themes are quoted, beside the user's own. */
const QUOTED_THEMES = 12;
const QUOTES = 3;
const MOST_CHARACTERS = 360;

const { title, summary, texts }: ReportData = JSON.parse(byId("data").textContent ?? "");
const { themes, trend, groups, mismatches } = summary;

function card(heading: string, ...children: Child[]): HTMLElement {
  return h("section.card", h("h2", heading), ...children);
}

function quoted(theme: DrawnTheme): HTMLElement {
  const facts = [
    `${counted(theme.count, "review")} (${shareOf(theme.count, judged(summary))})`,
    cost(theme) && `${cost(theme)} stars`,
  ];
  const head = h("div.card-head", h("h3", own("span", theme.name)), nothing(facts.filter(Boolean).join(" · ")));
  return h("article", head, split(theme), terms(theme), quotes(theme, QUOTES));
}

function mismatch({ index, rating, scale, label }: (typeof mismatches)[number]): Child {
  const text = texts[index];
  if (text === undefined) return null;
  const rated = `Rated ${Number(rating.toFixed(1))} of ${scale}, but reads as`;
  return h(
    "li",
    h("div.row", h("span.faint", rated), pill(label)),
    inLines(own("p", shortened(text, MOST_CHARACTERS))),
  );
}

const ends = trend && [trend.periods[0], trend.periods.at(-1)].map((end) => end && periodName(end.start, trend.unit));
const inWords = themes.filter((theme, at) => (at < QUOTED_THEMES || theme.own) && theme.count > 0);

document.title = `What customers say: ${title}`;
fill(byId("subject"), own("span", title), ends?.[0] && ` · ${[...new Set(ends)].join(" to ")}`);
fill(
  byId("report"),
  h("div.card", headline(summary)),
  card("Themes", themeChart(themes)),
  trend && card("Over time", trendChart(trend), changes(summary)),
  groups.length > 1 && card("By group", groupChart(groups)),
  inWords.length > 0 && card("In their words", h("div.voices", ...inWords.map(quoted))),
  mismatches.length > 0 &&
    card(
      `Ratings that contradict their text: ${grouped(mismatches.length)}`,
      h("ul.entries", ...mismatches.map(mismatch)),
    ),
);
