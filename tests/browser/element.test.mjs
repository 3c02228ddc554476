// <opinio-review> in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../support/browser.mjs";
import { open } from "../support/page.mjs";
import { GERMAN } from "../support/reviews.mjs";

const SCRIPT = '<script type="module" src="dist/element.js"></script>';
const browser = await launch();
after(() => browser.close());

/** Each element's label and badge, once all are tagged. */
async function tags(page) {
  await page.waitForFunction(() => !document.querySelector("opinio-review:not([data-label])"));
  return page.$$eval("opinio-review", (all) =>
    all.map((one) => [one.dataset.label, one.shadowRoot.querySelector("[part]").textContent]),
  );
}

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
    "/packs/en.sentiment.pack",
    "/wasm/classifier.wasm",
  ]);
  const radius = await page.$eval(
    "opinio-review",
    (one) => getComputedStyle(one.shadowRoot.querySelector("[part]")).borderRadius,
  );
  assert.notEqual(radius, "0px");
});

test("Russian needs no attribute, and an unknown language gets no badge", async (context) => {
  const { page } = await open(
    context,
    browser,
    `${SCRIPT}
    <opinio-review>Ужасный сервис</opinio-review>
    <opinio-review languages="en">Ужасный сервис</opinio-review>
    <opinio-review>${GERMAN}</opinio-review>`,
  );
  assert.deepEqual(await tags(page), [
    ["negative", "negative"],
    ["unknown", ""],
    ["unknown", ""],
  ]);
});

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
