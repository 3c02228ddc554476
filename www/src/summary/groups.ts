// Groups of reviews, such as products or versions, and what sets each apart.

import { button, h, own } from "../parts/dom.js";
import { nothing } from "../parts/marks.js";
import { counted, percent, shareOf } from "../parts/words.js";
import type { DrawnSummary } from "./data.js";
import { split } from "./headline.js";

const LISTED = 12;
const DIFFERENCES = 3;

type Group = DrawnSummary["groups"][number];

/** With `onChoose`, each name is a button, and the smaller groups can be unfolded. */
export function groupChart(groups: Group[], onChoose?: (group: Group) => void, listed = LISTED): HTMLElement {
  const difference = ({ theme, label, share, others }: Group["differences"][number]) => {
    const isMore = share > others;
    const what =
      label === "positive" ? `${isMore ? "more" : "less"} praise` : `${isMore ? "more" : "fewer"} complaints`;
    const kind = isMore === (label === "positive") ? "positive" : "negative";
    return h(`li.${kind}`, h("strong", own("span", theme)), `: ${what}, ${percent(share)} vs ${percent(others)}`);
  };
  const row = (group: Group) => {
    const name = own("span", group.name);
    const facts = [counted(group.count, "review"), group.rating !== null && `rated ${group.rating.toFixed(1)}`];
    return h(
      "li",
      h(
        "div",
        h("p", onChoose ? button("button.link", () => onChoose(group), name) : name),
        nothing(facts.filter(Boolean).join(" · ")),
      ),
      h("div", split(group), nothing(`${shareOf(group.positive, group.count)} positive`)),
      h("ul.differences", ...group.differences.slice(0, DIFFERENCES).map(difference)),
    );
  };
  const rest = counted(groups.length - listed, "smaller group");
  const unfold = () => chart.replaceWith(groupChart(groups, onChoose, listed + 4 * LISTED));
  const chart = h(
    "div.stack.tight",
    h("ul.groups", ...groups.slice(0, listed).map(row)),
    groups.length > listed && (onChoose ? h("p", button("button.small", unfold, `${rest}…`)) : nothing(`And ${rest}.`)),
    groups.some(({ differences }) => differences.length > 0) &&
      nothing("Shares of a group’s reviews against all other groups’, where they differ by more than chance."),
  );
  return chart;
}
