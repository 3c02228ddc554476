// <opinio-summary> in Chromium and Firefox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { loadAnalyzer } from "opinio";
import { launch } from "../support/browser.mjs";
import { path } from "../support/files.mjs";
import { open } from "../support/page.mjs";
import { GERMAN } from "../support/reviews.mjs";
import { shop } from "../support/shop.mjs";

const SCRIPT = '<script type="module" src="dist/summary-element.js"></script><link rel="stylesheet" href="page.css">';
const reviews = shop.slice(0, 60);
const summary = (await loadAnalyzer()).summarize(reviews);
const list = reviews.map(({ text }) => `<li>${text}</li>`).join("");
const pages = { "summary.json": JSON.stringify(summary), "page.css": "li { display: flex !important }" };

const shownReviews = (page) =>
  page.$$eval("li", (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));
const box = (page) => page.$eval("opinio-summary", (one) => one.shadowRoot.textContent);

async function press(page, name) {
  await page.waitForFunction(() => document.querySelector("opinio-summary").summary);
  for (const chip of await page.$$("opinio-summary >>> button")) {
    if (name.test(await chip.evaluate((one) => one.textContent))) return chip.click();
  }
  assert.fail(`no chip for ${name} in ${await box(page)}`);
}

for (const name of (process.env.BROWSERS ?? "chromium,firefox").split(",")) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch(name);
    });
    after(() => browser?.close());

    test("from JSON it loads one small script, and its chips filter the reviews", async (context) => {
      const body = `${SCRIPT}<opinio-summary src="summary.json" reviews="li"></opinio-summary><ul>${list}</ul>`;
      const { page, requests } = await open(context, browser, body, pages);
      await press(page, /^− battery \(20\)$/i);
      assert.match(
        await box(page),
        /^Customers say★ 3\.7 \/ 5 · 67% positive.*0 positive, 20 negative“.*battery is terrible/,
      );
      assert.deepEqual(
        await shownReviews(page),
        reviews.map(({ text }) => text).filter((text) => text.includes("battery")),
      );
      await press(page, /battery/i);
      assert.equal((await shownReviews(page)).length, 60);
      assert.deepEqual(
        requests.filter((file) => /^\/(dist|wasm|packs)/.test(file)),
        ["/dist/summary-element.js"],
      );
      assert.ok(readFileSync(path("pkg/dist/summary-element.js")).length < 8000);
    });

    test("a page with some of the reviews numbers them, and names stay text", async (context) => {
      const themes = summary.themes.map((theme) => ({ ...theme, name: `<b>${theme.name}</b>` }));
      const body = `${SCRIPT}<opinio-summary src="summary.json" reviews="li" heading="Das sagen Kunden"></opinio-summary>
        <ul><li data-index="4">battery</li><li data-index="3">screen</li></ul>`;
      const { page } = await open(context, browser, body, {
        ...pages,
        "summary.json": JSON.stringify({ ...summary, themes }),
      });
      await press(page, /<b>battery<\/b>/i);
      assert.deepEqual(await shownReviews(page), ["battery"]);
      assert.match(await box(page), /^Das sagen Kunden/);
      await page.$eval("opinio-summary", (one) => one.remove());
      assert.equal((await shownReviews(page)).length, 2);
    });

    test("a chip's second quote is of the other side", async (context) => {
      const quotes = ["positive", "positive", "positive", "negative"].map((label, at) => ({ label, text: `q${at}` }));
      const body = `${SCRIPT}<opinio-summary src="summary.json"></opinio-summary>`;
      const json = JSON.stringify({ ...summary, themes: [{ ...summary.themes[0], quotes }] });
      const { page } = await open(context, browser, body, { ...pages, "summary.json": json });
      await press(page, /\(20\)/);
      assert.match(await box(page), /negative“q0”“q3”$/);
    });

    test("a German page that sums itself up downloads no English", async (context) => {
      const body = `<html lang="de">${SCRIPT}<opinio-summary reviews="li"></opinio-summary><ul><li>${GERMAN}</ul>`;
      const { page, requests } = await open(context, browser, body, pages);
      await page.waitForFunction(() => document.querySelector("opinio-summary").summary?.counts.negative === 1);
      assert.deepEqual(
        requests.filter((file) => /^\/packs\/(?!de\.)/.test(file)),
        [],
      );
    });

    test("without JSON it sums up the page, and a wrong address is an error that names it", async (context) => {
      const { page } = await open(
        context,
        browser,
        `${SCRIPT}<opinio-summary reviews="li"></opinio-summary><ul>${list}</ul>`,
        pages,
      );
      await press(page, /^\+ screen \(20\)$/i);
      assert.equal((await shownReviews(page)).length, 20);
      const message = await page.$eval("opinio-summary", (one) => {
        one.setAttribute("src", "gone.json");
        return new Promise((resolve) => one.addEventListener("error", (event) => resolve(event.message)));
      });
      assert.match(message, /gone\.json.*404/);
      assert.deepEqual([await box(page), (await shownReviews(page)).length], ["", 60]);
    });
  });
}
