// Tag a file: its themes, the reviews behind each, and how they differ by date and by group.

import { placePicker } from "../../file/picker.js";
import { button, byId, type Child, fill, h, own, set } from "../../parts/dom.js";
import { keepingFocus, select } from "../../parts/fields.js";
import { nothing } from "../../parts/marks.js";
import { plainly, Status } from "../../parts/status.js";
import { grouped, type Mark, shareOf } from "../../parts/words.js";
import { corrections, opened, summarySettings } from "../../state.js";
import { changeSettings } from "../../storage.js";
import { type DrawnTheme, judged } from "../../summary/data.js";
import { groupChart } from "../../summary/groups.js";
import { headline } from "../../summary/headline.js";
import { cost, quotes, terms, themeChart } from "../../summary/themes.js";
import { changes, trendChart } from "../../summary/trend.js";
import type { OnProgress } from "../../worker/progress.js";
import type { SummaryView } from "../../worker/themes.js";
import { fileWorker } from "../../workers.js";
import { startDownloads } from "./downloads.js";
import { editList, themeAdder, themeEditor } from "./edits.js";
import { ReviewPages } from "./reviews.js";

const QUOTES = 2;
/** Above this many rows, summing up again after each correction would hold up the dialog. */
const QUICK_ROWS = 5000;

/** Starts the view, and gives what to do when it is shown. */
export function startTag(): () => void {
  const status = new Status(byId("tag-themes-status"));
  const reviews = new ReviewPages(() => (isStale ? refresh() : reviews.arrange(true)));
  const dialog = byId<HTMLDialogElement>("review");
  let view: SummaryView | undefined;
  let counts: Record<Mark, number>;
  let summarizing: Promise<unknown> = Promise.resolve();
  let isStale = false;

  function choose(scope: Partial<ReviewPages["scope"]>): void {
    reviews.limitTo(scope);
    drawChoice();
    reviews.arrange();
    const { top } = byId("tag-reviews").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) byId("tag-reviews").scrollIntoView();
  }

  function themeDetails(theme: DrawnTheme, { summary }: SummaryView): Child[] {
    const facts = [
      `${shareOf(theme.count, judged(summary))} of reviews`,
      `${grouped(theme.negative)} critical, ${grouped(theme.positive)} praising`,
      cost(theme) && `complaints cost ${cost(theme).slice(1)} stars`,
    ];
    const names = summary.themes.map(({ name }) => name);
    const editor = themeEditor(theme.name, names, (name) => reviews.limitTo({ theme: name }));
    const isOpen = byId("tag-theme").querySelector("details")?.open ?? false;
    return [
      h("div", h("p", facts.filter(Boolean).join(" · ")), terms(theme)),
      quotes(theme, QUOTES),
      set(h("details", h("summary", "Rename, merge or hide"), editor), { open: isOpen }),
    ];
  }

  /** Draws what depends on the chosen theme or group. */
  function drawChoice(): void {
    const { theme: name, group } = reviews.scope;
    const { themes = [], trend, mismatches = [] } = view?.summary ?? {};
    const place = themes.findIndex((theme) => theme.name === name);
    const theme = themes[place];
    for (const [at, element] of byId("tag-themes").querySelectorAll("button").entries()) {
      element.ariaPressed = String(at === place);
    }
    fill(byId("tag-scope"), own("span", name ?? group ?? "Reviews"));
    byId("tag-all").hidden = name === null && group === null;
    const details = byId("tag-theme");
    keepingFocus(details, () => fill(details, ...(theme && view ? themeDetails(theme, view) : [])));
    reviews.offer(counts, corrections.get().size > 0, mismatches.length);
    byId("tag-trend-card").hidden = !trend;
    fill(byId("tag-trend-title"), theme ? own("span", `Over time: ${theme.name}`) : "Over time");
    fill(byId("tag-trend"), trend && trendChart(trend, theme && place), view && changes(view.summary, theme?.name));
  }

  function problems({ problems: { ratings, dates } }: SummaryView): Child[] {
    const order = (dateOrder: "dmy" | "mdy", text: string) =>
      button("button.small", () => changeSettings({ dateOrder }), text);
    const orders = dates?.includes("dateOrder") && h("div.row", order("dmy", "Day first"), order("mdy", "Month first"));
    const open = () => set(byId<HTMLDetailsElement>("picker-reading"), { open: true }).scrollIntoView();
    return [
      ratings &&
        h(
          "div.alert",
          h("p", `Ratings are left out: ${plainly(ratings)}`),
          button("button.small", open, "Choose the rating and its scale"),
        ),
      dates && h("div.alert", h("p", `There is no trend yet: ${plainly(dates)}`), orders),
    ];
  }

  function drawGroups({ summary, groupColumns, groupColumn }: SummaryView): void {
    const choices = [
      ...groupColumns.map((name): [string, string] => [name, name]),
      ["", "Nothing"] as [string, string],
    ];
    const place = byId("tag-group-column");
    const onChange = (column: string) => {
      if (reviews.scope.group !== null) reviews.limitTo({});
      changeSettings({ groupColumn: column });
    };
    keepingFocus(place, () =>
      fill(place, h("label.inline", "Compare by", select("group", choices, groupColumn, onChange))),
    );
    const chart = groupColumn ? groupChart(summary.groups, ({ name }) => choose({ group: name })) : null;
    fill(byId("tag-groups"), chart ?? nothing("Choose a column, such as the product’s or the version’s."));
  }

  function draw(): void {
    const bare = { counts, rating: null, themes: [], trend: null, groups: [], mismatches: [] };
    fill(byId("tag-headline"), headline(view?.summary ?? bare));
    fill(byId("tag-problems"), ...(view ? problems(view) : []));
    const toggle = ({ name }: DrawnTheme) => choose({ theme: name === reviews.scope.theme ? null : name });
    fill(byId("tag-themes"), view && themeChart(view.summary.themes, toggle));
    fill(byId("tag-edits"), editList());
    byId("tag-groups-card").hidden = !view?.groupColumns.length;
    if (view) drawGroups(view);
    drawChoice();
  }

  async function summarize(): Promise<void> {
    const overview = opened.get();
    counts = await fileWorker.call("counts");
    if (!overview || overview !== opened.get()) return;
    if (!view) {
      draw();
      await reviews.arrange();
      byId("tag-result").hidden = false;
    }
    const onFailure = (error: unknown) => {
      fill(byId("tag-edits"), editList());
      status.fail(error, refresh);
    };
    const job = (onProgress: OnProgress) => fileWorker.call("summarize", summarySettings.get(), onProgress);
    const found = await status.run(job, { onFailure });
    if (!found) return;
    view = found;
    const { theme } = reviews.scope;
    if (theme !== null && !found.summary.themes.some(({ name }) => name === theme)) reviews.limitTo({});
    draw();
    // The dialog steps through the list as it was when it opened.
    await (dialog.open ? reviews.show() : reviews.arrange(true));
  }

  /** Sums the file up again, or notes that this is due if the view is not in sight. */
  function refresh(): void {
    isStale = byId("view-tag").hidden !== false;
    if (!isStale && opened.get()) summarizing = summarize();
  }

  byId("tag-all").onclick = () => {
    choose({});
    byId("tag-search").focus({ preventScroll: true });
  };
  byId("tag-adder").append(themeAdder((name) => reviews.limitTo({ theme: name })));
  startDownloads(async () => {
    for (let awaited: unknown; awaited !== summarizing; await awaited) awaited = summarizing;
    return view;
  });
  opened.watch((overview) => {
    if (!overview) return;
    view = undefined;
    byId("tag-result").hidden = true;
    status.clear();
    dialog.close();
    reviews.reset(overview);
    refresh();
  });
  summarySettings.watch(() => opened.get() && refresh());
  corrections.watch(() => {
    const overview = opened.get();
    if (!overview) return;
    if (overview.total <= QUICK_ROWS || !dialog.open) return refresh();
    isStale = true;
    reviews.show();
  });
  return () => {
    placePicker(byId("tag-picker"));
    if (isStale) refresh();
    // A failure shows when a file is opened, which tries again.
    fileWorker.call("load").catch(() => {});
  };
}
