// <opinio-review> in Chromium and Firefox.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launch } from "../support/browser.mjs";
import { open } from "../support/page.mjs";
import { GERMAN } from "../support/reviews.mjs";

const SCRIPT = '<script type="module" src="dist/element.js"></script>';

/** Each element's label and badge, once all are tagged. */
async function tags(page) {
  await page.waitForFunction(() => !document.querySelector("opinio-review:not([data-label])"));
  return page.$$eval("opinio-review", (all) =>
    all.map((one) => [one.dataset.label, one.shadowRoot.querySelector("[part]").textContent]),
  );
}

const downloadedLanguages = (requests) => new Set(requests.flatMap((file) => file.match(/(?<=^\/packs\/)\w+/) ?? []));

for (const name of (process.env.BROWSERS ?? "chromium,firefox").split(",")) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch(name);
    });
    after(() => browser.close());

    test("one script tag tags every review, with one download of the English classifier", async (context) => {
      const { page, requests } = await open(
        context,
        browser,
        `${SCRIPT}
    <opinio-review>I love this kettle.</opinio-review>
    <opinio-review negative="&lt;b&gt;poor"><p>Really</p><p>awful</p></opinio-review>
    <details><opinio-review>Broke in a day. Terrible.</opinio-review></details>`,
      );
      assert.deepEqual(await tags(page), [
        ["positive", "positive"],
        ["negative", "<b>poor"],
        ["negative", "negative"],
      ]);
      assert.deepEqual(requests.filter((file) => /\.(wasm|pack)$/.test(file)).toSorted(), [
        "/packs/en.network.pack",
        "/packs/en.sentiment.pack",
        "/wasm/classifier.wasm",
      ]);
      const radius = await page.$eval(
        "opinio-review",
        (one) => getComputedStyle(one.shadowRoot.querySelector("[part]")).borderRadius,
      );
      assert.notEqual(radius, "0px");
    });

    test("each language needs no attribute and loads alone, and an unknown one gets no badge", async (context) => {
      const { page, requests } = await open(
        context,
        browser,
        `${SCRIPT}
    <opinio-review>Ужасный сервис</opinio-review>
    <opinio-review languages="en">Ужасный сервис</opinio-review>
    <opinio-review>${GERMAN}</opinio-review>
    <opinio-review>Laite hajosi kahden viikon jälkeen eikä asiakaspalvelu vastaa.</opinio-review>`,
      );
      assert.deepEqual(await tags(page), [
        ["negative", "negative"],
        ["unknown", ""],
        ["negative", "negative"],
        ["unknown", ""],
      ]);
      assert.deepEqual(downloadedLanguages(requests), new Set(["en", "ru", "de"]));
    });

    for (const [lang, loaded] of [
      ["de-AT", ["de"]],
      ["fi", ["en", "de"]],
    ]) {
      test(`German reviews on a page whose language is ${lang} download ${loaded.join(" and ")}`, async (context) => {
        const body = `<html lang="${lang}">${SCRIPT}<opinio-review>${GERMAN}</opinio-review>`;
        const { page, requests } = await open(context, browser, body);
        assert.deepEqual(await tags(page), [["negative", "negative"]]);
        assert.deepEqual(downloadedLanguages(requests), new Set(loaded));

        await page.$eval("opinio-review", (review) => {
          review.textContent = "I love this kettle.";
          return new Promise((heard) => review.addEventListener("verdict", () => heard()));
        });
        assert.deepEqual(await tags(page), [["positive", "positive"]]);
        assert.deepEqual(downloadedLanguages(requests), new Set(["en", "de"]));
      });
    }

    test("a change of text sends a new verdict, and a bad pack an error", async (context) => {
      const { page } = await open(context, browser, `${SCRIPT}<opinio-review>I love it.</opinio-review>`);
      await tags(page);
      const outcome = await page.$eval("opinio-review", async (review) => {
        const next = (target, type) => new Promise((heard) => target.addEventListener(type, heard));
        review.textContent = "I hate it.";
        const { detail } = await next(document, "verdict");
        review.setAttribute("pack", "absent.pack");
        const { error } = await next(review, "error");
        return [detail.label, review.verdict === detail, error.code, review.textContent];
      });
      assert.deepEqual(outcome, ["negative", true, "IO", "I hate it."]);
    });

    test("the verdict is on the whole review, whichever parts are shown", async (context) => {
      const reviews = `
    <opinio-review>It looked lovely at fir<span>…</span><span hidden>st, but it broke. Useless junk, a waste of money.</span>
      <button>Read more great reviews</button></opinio-review>
    <opinio-review><p>It looked lovely at…</p><p hidden>It looked lovely at first, but it broke. Useless junk, a waste of money.</p></opinio-review>
    <opinio-review><h4>Anna</h4><p>Terrible</p></opinio-review>
    <opinio-review><span>Anna</span><span>Terrible</span></opinio-review>`;
      const { page } = await open(
        context,
        browser,
        `${SCRIPT}${reviews}<div hidden>${reviews}</div><details>${reviews}</details>`,
      );
      assert.deepEqual(await tags(page), Array(12).fill(["negative", "negative"]));
      const scores = await page.$$eval("opinio-review", (all) => all.map((one) => one.verdict.score));
      assert.equal(scores[0], scores[1]);
      assert.deepEqual(scores, Array(3).fill(scores.slice(0, 4)).flat());
    });

    test("a badge goes with its text, and an empty review has none", async (context) => {
      const { page } = await open(context, browser, `${SCRIPT}<opinio-review>I love it.</opinio-review>`);
      await tags(page);
      const states = await page.$eval("opinio-review", async (review) => {
        const state = () => [review.verdict, review.hasAttribute("data-label"), review.shadowRoot.textContent];
        // Its pack is yet to be fetched.
        review.textContent = "Ужасный сервис";
        for (let turn = 0; turn < 5; turn++) await undefined;
        const waiting = state();
        await new Promise((heard) => review.addEventListener("verdict", heard));
        review.textContent = " ";
        await new Promise((later) => setTimeout(later));
        return [waiting, state()];
      });
      assert.deepEqual(states, Array(2).fill([null, false, ""]));
    });

    test("it keeps its styles and goes on working in another document", async (context) => {
      const { page } = await open(
        context,
        browser,
        `${SCRIPT}<opinio-review>I love it.</opinio-review><iframe src="frame.html"></iframe>`,
        { "frame.html": "<!doctype html><body>" },
      );
      await tags(page);
      const moved = await page.$eval("opinio-review", async (review) => {
        const frame = document.querySelector("iframe").contentWindow;
        frame.document.body.append(review);
        review.textContent = "I hate it.";
        await new Promise((heard) => review.addEventListener("verdict", heard));
        const badge = review.shadowRoot.querySelector("[part]");
        return [review.dataset.label, frame.getComputedStyle(badge).backgroundColor];
      });
      assert.deepEqual(moved, ["negative", "rgb(253, 224, 221)"]);
    });
  });
}
