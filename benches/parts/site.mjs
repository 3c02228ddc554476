// Dropping 100,000 reviews on the site, in Chromium.

import { statSync } from "node:fs";
import { startSite } from "../../tests/support/site.mjs";
import { shopReviews } from "../corpora.mjs";
import { megabytes, table, time } from "../report.mjs";

const RUNS = 3;
const rows = shopReviews(100_000).map((text, id) => `${id},"${text.replaceAll('"', '""')}"\n`);

/** In the page: notes when the drop, the table and the themes come, and the tasks of 50 ms or more. */
function watch() {
  const seen = { longest: 0 };
  window.seen = seen;
  addEventListener("drop", () => Object.assign(seen, { drop: performance.now() }), true);
  new MutationObserver(() => {
    if (document.querySelector("#tag-rows .pill")) seen.table ??= performance.now();
    if (document.querySelector("#tag-themes li")) seen.themes ??= performance.now();
  }).observe(document.body, { subtree: true, childList: true });
  new PerformanceObserver((tasks) => {
    seen.longest = Math.max(seen.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

async function run(site) {
  const visitor = await site.visitor();
  try {
    const file = visitor.save("shop.csv", `id,review\n${rows.join("")}`);
    await visitor.open("tag");
    await visitor.sees("#offline", /works offline/);
    await visitor.page.evaluate(watch);
    await visitor.drop(file);
    await visitor.page.waitForFunction(() => window.seen.themes, { polling: 500 });
    await visitor.click("#tag-descending");
    await visitor.sees("#tag-rows button", /^Row 100,001$/);
    await visitor.page.select("#tag-sort", "score");
    await visitor.click("#tag-descending");
    await visitor.sees("#tag-rows .pill", /Negative/);
    await visitor.click("#tag-next");
    await visitor.paste("#tag-search", "chocolate");
    await visitor.sees("#tag-count", / of /);
    await visitor.download("#tag-download", "shop-tagged.csv");
    return { ...(await visitor.page.evaluate(() => window.seen)), bytes: statSync(file).size };
  } finally {
    await visitor.leave();
  }
}

const site = await startSite();
const runs = [];
try {
  while (runs.length < RUNS) runs.push(await run(site));
} finally {
  await site.close();
}
const median = (moment) => time(runs.map((run) => run[moment] - run.drop).sort((a, b) => a - b)[RUNS >> 1] / 1000);
const longest = Math.max(...runs.map((run) => run.longest));
table(
  `The site: 100,000 reviews, ${megabytes(runs[0].bytes)}`,
  ["Measure", "Time"],
  [
    [`From the drop to the tagged rows, median of ${RUNS}`, median("table")],
    ["From the drop to the themes", median("themes")],
    [
      "Longest task of the page, with paging, sorting, searching and the download",
      longest ? time(longest / 1000) : "under 50 ms",
    ],
  ],
);
