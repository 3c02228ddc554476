// Tag a file: its themes, trend, groups and report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { loadAnalyzer } from "opinio";
import { loadTrainer } from "opinio/train";
import { reviews } from "../support/reviews.mjs";
import { shop, shopCsv } from "../support/shop.mjs";
import { inEachBrowser } from "../support/site.mjs";

const MOSTLY_PRAISED = Array(4)
  .fill([
    "The screen is excellent.",
    "I love the bright and sharp screen.",
    "What a beautiful screen for films!",
    "Photos look wonderful on this great screen.",
    "The screen is terrible and dim.",
  ])
  .flat();
const THREAD = "js/worker/thread.js";
const LARGE = Array.from({ length: 9000 }, (_, at) =>
  at < 8500 ? shop[at % shop.length].text : "Батарея ужасная, а экран отличный.",
);

const names = async (visitor) => (await visitor.texts("#tag-themes button")).map((name) => name.toLowerCase()).sort();

async function choose(visitor, name) {
  const shown = (await visitor.texts("#tag-themes button")).find((own) => own.toLowerCase() === name);
  await visitor.click("#tag-themes button span", shown);
  await visitor.sees("#tag-scope", new RegExp(name, "i"));
}

/** Each theme's name, complaints and praise, by the package. */
async function themesOf(texts, packs) {
  const analyzer = await loadAnalyzer({ packs });
  await analyzer.prepare(texts);
  return analyzer.summarize(texts).themes.map(({ name, negative, positive }) => [name, negative, positive].map(String));
}

/** The same, by the site. */
async function shownThemes(visitor, texts) {
  await visitor.choose(visitor.save("large.txt", texts.join("\n")));
  await visitor.sees("#tag-themes li");
  const rows = await visitor.texts("#tag-themes li:not(.head)");
  return rows.map((row) => /^(\D+)(\d+) negative (\d+)/.exec(row.replaceAll(",", "")).slice(1));
}

inEachBrowser((visit, browser) => {
  const hasThreads = browser !== "firefox" && availableParallelism() > 1;

  visit("a theme lists exactly its counted reviews, with the passage marked", "try", async (visitor) => {
    // These hold the theme's letters, and do not speak of it.
    const decoys = "Pro,2024-01-15,The screenplay of my life goes on.,3\nPro,2024-01-15,,3\n";
    await visitor.drop(visitor.save("shop.csv", shopCsv.replace("\n", `\n${decoys}`)));
    await visitor.sees("#tag-themes", /screen0 negative 120 positive/i);
    await visitor.sees("#tag-headline", /Reviews361.*Weak pointbattery120 critical, 0 praisingStrong pointscreen/i);
    await choose(visitor, "screen");
    await visitor.sees("#tag-count", /^120 of 362$/);
    assert.deepEqual((await visitor.texts("#tag-rows button")).slice(0, 3), ["Row 4", "Row 7", "Row 10"]);
    await visitor.sees("#tag-rows mark.positive", /^The screen is excellent\.?$/);
    await visitor.click("#tag-rows button");
    await visitor.sees("#review .passage", /screen is excellent/);
    await visitor.click("#review-next");
    await visitor.sees("#review-title", /Row 7/);
    await visitor.page.keyboard.press("ArrowLeft");
    await visitor.sees("#review-place", /^1 of 120$/);
    await visitor.page.keyboard.press("Escape");
    await visitor.click("#tag-all");
    await visitor.sees("#tag-count", /^362$/);
  });

  visit(
    "a theme that is mostly praised quotes a complaint too, and a title has its own line",
    "tag",
    async (visitor) => {
      const rows = MOSTLY_PRAISED.map((text, at) => `Day ${at} at home,"${text}"\n`);
      await visitor.choose(visitor.save("titled.csv", `Review title,Review\n${rows.join("")}`));
      await visitor.sees("#tag-themes", /screen/i);
      await choose(visitor, "screen");
      const labels = (await visitor.texts("#tag-theme .quotes li")).map((quote) => quote.split(":")[0]);
      assert.deepEqual(labels, ["positive", "negative"]);
      await visitor.sees("#tag-rows mark");
      assert.equal(
        // biome-ignore lint/performance/useDomNodeTextContent: the lines as they are drawn are what is tested
        await visitor.page.$eval("#tag-rows p", (one) => one.innerText),
        `Day 0 at home\n${MOSTLY_PRAISED[0]}`,
      );
    },
  );

  visit("the trend and the groups tell the file's story, and so does its report", "tag", async (visitor) => {
    await visitor.choose(visitor.save("shop.csv", shopCsv));
    await visitor.sees("#tag-trend .changes", /delivery: complaints roseFrom 0% to 33% of reviews, since Jul 2024/i);
    await visitor.sees(
      "#tag-groups li:nth-child(2):has(.split)",
      /Lite120 reviews · rated 1\.0.*battery: more complaints, 100% vs 0%/i,
    );
    await visitor.click("#tag-groups button span", "Lite");
    await visitor.sees("#tag-count", /^120 of 360$/);

    const charts = ".headline, .theme-chart, .changes, .groups";
    const shown = await visitor.texts(charts);
    await visitor.download("#tag-report", "shop-report.html");
    await visitor.server.close();
    await visitor.page.goto(pathToFileURL(`${visitor.files}/shop-report.html`).href);
    assert.deepEqual(await visitor.texts(charts), shown);
    await visitor.sees(".voices", /battery is terrible/);
  });

  visit("dates that could be read either way are asked about", "tag", async (visitor) => {
    await visitor.choose(visitor.save("shop.csv", shopCsv.replace(/2024-(\d\d)-15/g, "03/$1/2024")));
    await visitor.sees("#tag-themes li");
    await visitor.click("#tag-problems button", "Day first");
    await visitor.sees("#tag-trend .changes", /since Jul 2024/);
  });

  visit("themes are renamed, merged, hidden and added, and each edit can be undone", "tag", async (visitor) => {
    await visitor.choose(visitor.save("shop.csv", shopCsv));
    await visitor.sees("#tag-themes li");
    const first = await names(visitor);
    await choose(visitor, "screen");
    await visitor.click("#tag-theme summary");
    await visitor.paste('#tag-theme [name="name"]', "Hardware");
    await visitor.page.keyboard.press("Enter");
    await visitor.sees("#tag-scope", /^Hardware$/);
    await choose(visitor, "keyboard");
    await visitor.page.select('#tag-theme [name="merge"]', "Hardware");
    await visitor.click("#tag-theme button", "Merge");
    await visitor.sees("#tag-count", /^180 of/);
    await visitor.click("#tag-theme button", "Hide");
    await visitor.sees("#tag-count", /^360$/);
    assert.ok(!(await names(visitor)).some((name) => /hardware|screen|keyboard/.test(name)));
    await visitor.click("#tag-adder summary");
    await visitor.paste('#tag-adder [name="theme"]', "Shipping");
    await visitor.paste('#tag-adder [name="words"]', "delivery, courier");
    await visitor.page.keyboard.press("Enter");
    await visitor.sees("#tag-count", /^60 of/);

    await visitor.page.reload();
    await visitor.sees("#tag-themes", /Shipping/);
    for (let left = 4; left > 0; left--) {
      await visitor.sees(`#tag-edits li:nth-child(${left}):last-child`);
      await visitor.click("#tag-edits li:last-child button");
    }
    await visitor.page.waitForSelector("#tag-edits:empty");
    assert.deepEqual(await names(visitor), first);
  });

  visit("a large file is shared among threads, offline and by the user's pack", null, async (visitor, host) => {
    const script = readFileSync(`${host.folder}/${THREAD}`, "utf8");
    const tell = 'addEventListener("message", ({ data }) => new BroadcastChannel("told").postMessage(data));';
    host.pages[THREAD] = `${script}\n${tell}`;
    const { pack } = await (await loadTrainer()).trainSentiment(reviews(200, ["blenky"], ["zorpy"]));
    const texts = [...LARGE, ...Array(2000).fill("The handle is very blenky.")];
    const expected = await themesOf(texts, [pack]);
    assert.notDeepEqual(expected, await themesOf(texts, []));

    await visitor.open();
    await visitor.sees("#offline", /works offline/);
    await visitor.click("#try-examples button", "По-русски");
    await visitor.sees("#try-keywords li", /[а-я]/);
    await visitor.server.close();
    await visitor.drop(visitor.save("own.pack", pack));
    await visitor.sees("#teach-pack-name", /^own\.pack$/);
    await visitor.goTo("tag");
    await visitor.page.evaluate(() => {
      window.told = new BroadcastChannel("told");
      window.told.onmessage = ({ data }) => {
        const decoded = (_, value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
        window.isShared ||= JSON.stringify(data, decoded).includes("The handle is very blenky.");
      };
    });
    assert.deepEqual(await shownThemes(visitor, texts), expected);
    assert.equal(await visitor.page.evaluate(() => window.isShared === true), hasThreads);
  });

  visit("a file that is opened while threads read another takes its place", null, async (visitor, host) => {
    if (!hasThreads) return host.context.skip("one core has no threads");
    // These threads tag, and never finish finding themes.
    const stall = `addEventListener("message", (event) => {
      if (JSON.stringify(event.data).includes('"digest"')) event.stopImmediatePropagation();
    });`;
    host.pages[THREAD] = `${stall}\n${readFileSync(`${host.folder}/${THREAD}`, "utf8")}`;
    await visitor.open("tag");
    await visitor.choose(visitor.save("large.txt", LARGE.join("\n")));
    await visitor.sees("#tag-themes-status", /Finding themes/);
    await visitor.page.evaluate(() => {
      new MutationObserver(() => {
        window.alerted ??= document.querySelector("main section .alert")?.textContent;
      }).observe(document.body, { subtree: true, childList: true });
    });
    await visitor.choose(visitor.save("shop.csv", shopCsv));
    await visitor.sees("#tag-themes", /screen0 negative 120 positive/i);
    assert.equal(await visitor.page.evaluate(() => window.alerted), undefined);
  });

  visit("a large file has the same themes where no thread starts", null, async (visitor, host) => {
    host.redirects[THREAD] = "absent.js";
    await visitor.open("tag");
    assert.deepEqual(await shownThemes(visitor, LARGE), await themesOf(LARGE, []));
  });
});
