// Tag a file: its verdicts, its aspects and its rows.

import { balances, distribution } from "../parts/charts.js";
import { button, byId, download, fill, h } from "../parts/dom.js";
import { Grid } from "../parts/grid.js";
import { nothing } from "../parts/marks.js";
import { openReview } from "../parts/review.js";
import { Status } from "../parts/status.js";
import { grouped, stem } from "../parts/words.js";
import { corrections, opened, pack } from "../state.js";
import type { Overview } from "../worker/sheet.js";
import type { Tally } from "../worker/summary.js";
import { clerk, scholar } from "../workers.js";

/** How long typing must pause before the rows are searched, in milliseconds. */
const SEARCH_DELAY = 120;

/** Starts the view, and gives what to do when it is shown. */
export function startTag(): () => void {
  const [search, mark] = [byId<HTMLInputElement>("tag-search"), byId<HTMLSelectElement>("tag-label")];
  const status = new Status(byId("tag-status"));
  const aspectMessages = h("div");
  const aspectStatus = new Status(aspectMessages);
  const grid = new Grid(arrange, openReview);
  let searchTimer = 0;

  function showCount(count: number): void {
    const total = opened.get()?.total ?? 0;
    byId("tag-count").textContent = count === total ? grouped(total) : `${grouped(count)} of ${grouped(total)}`;
    grid.show(count);
  }

  async function arrange(): Promise<void> {
    const count = await status.run(() =>
      clerk.call("arrange", { search: search.value, mark: mark.value, ...grid.order }),
    );
    if (count !== undefined) showCount(count);
  }

  async function showAspects({ source }: Overview): Promise<void> {
    fill(byId("tag-praised"), aspectMessages);
    fill(byId("tag-criticised"));
    const summary = await aspectStatus.run((report) => scholar.call("summarize", { source, pack: pack.get() }, report));
    if (!summary) return;
    const row = (tally: Tally) => {
      const find = () => {
        [search.value, mark.value] = [tally.term, ""];
        arrange();
        grid.element.focus();
      };
      return { ...tally, name: button("button.link", find, tally.term) };
    };
    for (const [id, tallies] of Object.entries(summary)) {
      fill(byId(`tag-${id}`), tallies.length ? balances(tallies.map(row)) : nothing("None found."));
    }
  }

  byId("tag-grid").append(grid.element);
  mark.onchange = arrange;
  search.oninput = () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(arrange, SEARCH_DELAY);
  };
  byId("tag-download").onclick = async () => {
    const name = `${stem(opened.get()?.source.name ?? "reviews")}-tagged.csv`;
    await status.run(async () => download(name, await clerk.call("toCsv", corrections.get())));
  };
  opened.watch((overview) => {
    if (!overview) return;
    [search.value, mark.value] = ["", ""];
    byId("tag-result").hidden = false;
    fill(byId("tag-distribution"), ...distribution(overview));
    status.clear();
    grid.reset(overview);
    showCount(overview.total);
    showAspects(overview);
  });
  // A failure shows when a file is opened, which tries again.
  return () => clerk.call("prepare", pack.get()).catch(() => {});
}
