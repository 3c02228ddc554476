// What the site promises in every view: privacy, safety, a light start, access for all, and no need of a network.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { serve } from "../../scripts/serve.mjs";
import { path } from "../support/files.mjs";
import { startSite } from "../support/site.mjs";

const axe = createRequire(import.meta.url)("axe-core");
const site = await startSite();
after(site.close);

async function arrive(context, pages) {
  const visitor = await site.visitor(pages);
  context.after(() => visitor.leave());
  return visitor;
}

/** Fills each view from a file, and calls `look` on each. */
async function tour(visitor, file, look = () => {}) {
  await visitor.sees("#try-keywords li");
  await visitor.click('[value="meta-features"]');
  await visitor.sees(".cells");
  await look("try");
  await visitor.goTo("tag");
  await look("tag, empty");
  await visitor.choose(file);
  await visitor.sees("#tag-praised li");
  await look("tag");
  await visitor.click(".grid td button");
  await visitor.sees("#review .prose");
  await look("a review");
  await visitor.click("#review button", "Find similar");
  await visitor.sees("#recommend-results li");
  await look("recommend");
  await visitor.goTo("teach");
  await visitor.click("#teach-doubts button.positive");
  await visitor.click("#teach-train");
  await visitor.sees(".tiles");
  await look("teach");
}

test("only the classifier is downloaded before the first verdict", async (context) => {
  const visitor = await arrive(context);
  // A blocking request marks the moment in the server's log.
  await visitor.page.evaluateOnNewDocument(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#try-verdict.positive")) return;
      observer.disconnect();
      const request = new XMLHttpRequest();
      request.open("GET", "first-verdict", false);
      request.send();
    });
    observer.observe(document, { subtree: true, attributes: true });
  });
  await visitor.open();
  await visitor.sees("#try-keywords li");
  const requests = visitor.server.requests.map((request) => request.replace("/some/sub-path/", ""));
  const early = requests.slice(0, requests.indexOf("first-verdict"));
  const beyondThePage = early.filter((file) => !/^(|icon\.svg|js\/(main|worker|chunk-\w+|site)\.\w+)$/.test(file));
  assert.deepEqual(beyondThePage.sort(), ["packs/en.sentiment.pack", "wasm/classifier.wasm"]);
});

test("markup stays text, and nothing but the site's own files is requested", async (context) => {
  const elsewhere = await serve(site.folder);
  context.after(elsewhere.close);
  const visitor = await arrive(context);
  // The page must behave even where its policy would not stop it.
  await visitor.page.setBypassCSP(true);
  const requests = [];
  visitor.page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const markup = `<img class=planted src=${elsewhere.url}icon.svg><b class=planted>bold</b>`;
  const rows = Array.from({ length: 20 }, (_, at) => {
    const [text, label] =
      at % 2 ? ["battery is terrible and awful", "neg"] : ["screen is excellent and wonderful", "pos"];
    return `${markup} The ${text} on day ${at},${markup},${label}\n`;
  });
  await visitor.open();
  await visitor.paste("#try-text", `${markup} The battery is excellent.`);
  await tour(visitor, visitor.save("<i class=planted>.csv", `text,${markup},label\n${rows.join("")}`), async (view) => {
    assert.equal(await visitor.page.$(".planted"), null, view);
    const [shown] = await visitor.texts(view === "a review" ? "#review" : "main > section");
    assert.ok(view === "tag, empty" || shown.includes(markup), view);
  });
  await visitor.goTo("tag");
  assert.ok((await visitor.texts(".grid th")).includes(markup));
  await visitor.goTo("recommend");
  const script = `<script src=${elsewhere.url}js/main.js></script>`;
  await visitor.paste("#recommend-text", `<html>${script}<p>${markup} A wonderful battery in a page.</p>`);
  await visitor.click("#recommend-add");
  await visitor.sees("#recommend-context li:nth-child(2)", /battery in a page/);

  assert.deepEqual(elsewhere.requests, []);
  const files = ["", ...readdirSync(site.folder, { recursive: true })].map((file) => file.replaceAll("\\", "/"));
  const own = new Set(files.map((file) => `GET ${visitor.server.url}${file}`));
  const served = visitor.server.requests.map((request) => `GET ${new URL(request, visitor.server.url)}`);
  assert.ok(
    requests.some((request) => request.endsWith("trainer.wasm")),
    "the workers' requests are watched",
  );
  assert.deepEqual(
    [...requests, ...served].filter((request) => !own.has(request.split("#")[0])),
    [],
  );
});

test("an unreadable file gives a message and loses nothing", async (context) => {
  const visitor = await arrive(context);
  await visitor.open();
  await visitor.paste("#try-text", "My own lovely words");
  await visitor.goTo("teach");
  await visitor.click(".samples button", "Russian reviews");
  await visitor.click("#teach-doubts button.negative");
  await visitor.goTo("tag");
  await visitor.sees("#tag-praised li");
  await visitor.paste("#tag-search", "батарея");
  await visitor.sees("#tag-count", /^4 of 24$/);
  const before = await visitor.texts("#tag-result, .picker");

  for (const [name, content, cause] of [
    ["picture.csv", await visitor.page.screenshot(), /picture\.csv: the file is binary/],
    ["broken.csv", 'id,text\n1,Fine\n2,"Open\n', /broken\.csv: line 3: a quoted cell is not closed/],
    ["cut.xlsx", "PK\x03\x04 cut", /cut\.xlsx: the file is a damaged workbook/],
    ["header.csv", "id,text\n", /header\.csv: the file has a header and no rows/],
    ["empty.csv", "", /empty\.csv: the file is empty/],
  ]) {
    await visitor.drop(visitor.save(name, content));
    await visitor.sees('[role="alert"]', cause);
    assert.deepEqual(await visitor.texts("#tag-result, .picker"), before);
  }
  const csv = String(await visitor.download("#tag-download", "russian-tagged.csv"));
  assert.deepEqual([csv.trim().split("\n").length, csv.match(/,ru,negative\n/g).length], [25, 1]);
  assert.equal(await visitor.page.$eval("#try-text", (field) => field.value), "My own lovely words");
});

test("a model that does not load gives a message, and can be tried again", async (context) => {
  const pages = { "wasm/analyzer.wasm": "<!doctype html>" };
  const visitor = await arrive(context, pages);
  await visitor.page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await visitor.open();
  await visitor.sees(".alert", /analyzer\.wasm/);
  await visitor.sees("#try-verdict", /Positive/);
  delete pages["wasm/analyzer.wasm"];
  await visitor.click(".alert button", "Try again");
  await visitor.sees("#try-keywords li");
});

test("once loaded, every view works with the server gone", async (context) => {
  const visitor = await arrive(context);
  await visitor.open();
  await visitor.sees("#offline", /works offline/);
  await visitor.server.close();
  await visitor.page.reload();
  await tour(visitor, path("www/samples/russian.csv"));
  assert.deepEqual([visitor.errors, await visitor.texts(".alert")], [[], []]);
});

for (const [scheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`axe-core finds no fault, and nothing overflows, in ${scheme} at ${width} pixels`, async (context) => {
    const visitor = await arrive(context);
    await visitor.page.setViewport({ width, height: 800 });
    await visitor.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await visitor.open();
    await visitor.page.evaluate(axe.source);
    await tour(visitor, path("www/samples/products.csv"), async (view) => {
      const { violations } = await visitor.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
      assert.deepEqual(faults, [], view);
      assert.ok((await visitor.page.evaluate(() => document.documentElement.scrollWidth)) <= width, view);
    });
  });
}

test("the keyboard alone opens a sample, sorts it and corrects a row", async (context) => {
  const visitor = await arrive(context);
  await visitor.open();
  const { keyboard } = visitor.page;
  const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
  async function tabTo(pattern, key = "Enter") {
    for (let presses = 0; !pattern.test(await focused()); presses++) {
      assert.ok(presses < 40, `no way to ${pattern}`);
      await keyboard.press("Tab");
    }
    await keyboard.press(key);
  }
  await tabTo(/^Tag a file$/);
  await visitor.sees("#tag-title:focus");
  await tabTo(/^Russian reviews$/);
  await visitor.sees("#tag-praised li");
  await tabTo(/^Row$/);
  await visitor.sees(".grid td", /^24$/);
  await tabTo(/^Заказ привезли/);
  await visitor.sees("#review-title", /Row 24/);
  await tabTo(/^Neutral$/, "Space");
  await visitor.sees('#review [aria-pressed="true"]', /Neutral/);
  await keyboard.press("Escape");
  assert.match(await focused(), /^Заказ привезли/);
});
