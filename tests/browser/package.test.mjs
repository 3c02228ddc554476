// The package in Chromium: what it downloads, its worker, and the current document.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { loadAnalyzer } from "opinio";
import { launch } from "../support/browser.mjs";
import { hardCases, path } from "../support/files.mjs";
import { open } from "../support/page.mjs";
import { PAGE, reviews } from "../support/reviews.mjs";

const browser = await launch();
after(() => browser.close());

/** The gzipped size of all that a loader downloads, and the names of its wasm and packs. */
async function download(context, loader, options) {
  const { page, requests } = await open(context, browser);
  await page.evaluate(
    async (loader, options) => void (await (await import("./dist/index.js"))[loader](options)),
    loader,
    options,
  );
  const files = requests.filter((file) => /^\/(dist|wasm|packs)\//.test(file));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path("pkg", file)), { level: 9 }).length, 0);
  context.diagnostic(`${loader}(${JSON.stringify(options)}) downloads ${Math.round(bytes / 1000)} KB gzipped`);
  return { bytes, assets: files.filter((file) => !file.endsWith(".js")).toSorted() };
}

test("downloads stay within their budgets", async (context) => {
  const fast = await download(context, "loadClassifier", { model: "fast" });
  assert.deepEqual(fast.assets, ["/packs/en.sentiment.pack", "/wasm/classifier.wasm"]);
  assert.ok(fast.bytes <= 500_000);
  const english = await download(context, "loadClassifier", {});
  assert.deepEqual(english.assets, ["/packs/en.network.pack", ...fast.assets]);
  assert.ok(english.bytes <= 800_000);
  const more = async (code) =>
    (await download(context, "loadClassifier", { languages: ["en", code] })).bytes - english.bytes;
  assert.ok((await more("ru")) <= 600_000);
  assert.ok((await more("de")) <= 400_000);
  const analyzer = await download(context, "loadAnalyzer", {});
  assert.doesNotMatch(analyzer.assets.join(), /ru\.|meta|extractor|classifier|trainer|html/);
  assert.ok(analyzer.bytes <= 1_700_000);
});

test("prepare downloads one language, and a download that failed is tried again", async (context) => {
  const { page, requests } = await open(context, browser);
  const outcome = await page.evaluate(async () => {
    const classifier = await (await import("./dist/index.js")).loadClassifier({ model: "fast" });
    const [texts, online] = [["Good value", "La batería es horrible"], fetch];
    globalThis.fetch = () => Promise.reject(new TypeError("offline"));
    const failure = await classifier.prepare(texts).catch((error) => error.code);
    const before = classifier.classifyAll(texts);
    globalThis.fetch = online;
    await classifier.prepare(texts);
    return [failure, ...[...before, ...classifier.classifyAll(texts)].map(({ label }) => label)];
  });
  assert.deepEqual(outcome, ["IO", "positive", "unknown", "positive", "negative"]);
  assert.deepEqual(
    requests.filter((file) => file.endsWith(".pack")),
    ["/packs/en.sentiment.pack", "/packs/es.sentiment.pack"],
  );
});

test("a shipped pack that an own pack replaces is not downloaded", async (context) => {
  const { assets } = await download(context, "loadClassifier", { packs: ["packs/en.sentiment.pack?own"] });
  assert.deepEqual(assets, ["/packs/en.sentiment.pack", "/wasm/classifier.wasm"]);
});

test("Chromium gives Node's results, directly and in a worker", async (context) => {
  const texts = hardCases.map(({ text }) => text);
  const analyzer = await loadAnalyzer({ languages: ["en", "ru"] });
  const { page } = await open(context, browser);
  for (const entry of ["./dist/index.js", "./dist/worker.js"]) {
    const results = await page.evaluate(
      async (entry, texts) => {
        const analyzer = await (await import(entry)).loadAnalyzer({
          packs: ["packs/ru.sentiment.pack", "packs/ru.network.pack"],
        });
        return [await analyzer.classifyAll(texts), await Promise.all(texts.map((text) => analyzer.analyze(text)))];
      },
      entry,
      texts,
    );
    assert.deepEqual(results, [analyzer.classifyAll(texts), texts.map((text) => analyzer.analyze(text))]);
  }
});

test("currentPage reads the live document, and analyzing a page fetches nothing", async (context) => {
  const { page, requests } = await open(context, browser, PAGE);
  for (const entry of ["./dist/index.js", "./dist/worker.js"]) {
    const { url, text } = await page.evaluate(async (entry) => {
      const analyzer = await (await import(entry)).loadAnalyzer();
      document.querySelector("p").textContent += ` Written by ${entry}.`;
      await analyzer.analyze({ html: '<img src="/fetched.png"><link rel="stylesheet" href="/fetched.css">Good' });
      const current = await analyzer.currentPage();
      return { url: current.url, text: (await analyzer.analyze(current)).text };
    }, entry);
    assert.equal(url, page.url());
    assert.ok(text.includes(`Written by ${entry}.`), text);
  }
  assert.doesNotMatch(requests.join(), /fetched/);
});

test("a worker trains, reports progress, hears a cancellation and keeps error codes", async (context) => {
  const { page } = await open(context, browser);
  const outcome = await page.evaluate(
    async (examples) => {
      const { loadClassifier, loadTrainer, OpinioError } = await import("./dist/worker.js");
      const [trainer, controller] = [await loadTrainer(), new AbortController()];
      const options = { signal: controller.signal, onProgress: () => controller.abort() };
      const cancelled = await trainer.trainSentiment(examples, options).catch((error) => error.name);
      const { pack } = await trainer.trainSentiment(examples);
      const { label } = await (await loadClassifier({ packs: [pack] })).classify("It is very quaxed.");
      const error = await loadClassifier({ packs: ["index.html"] }).catch((error) => error);
      return [cancelled, label, error instanceof OpinioError && error.code];
    },
    reviews(200, ["zorbly"], ["quaxed"]),
  );
  assert.deepEqual(outcome, ["AbortError", "negative", "BAD_PACK"]);
});

test("a worker whose script does not load is an error, not a wait", async (context) => {
  const { page } = await open(context, browser, "", { "dist/worker/thread.js": 'import "./absent.js";' });
  const code = await page.evaluate(async () =>
    (await import("./dist/worker.js")).loadClassifier().catch((error) => error.code),
  );
  assert.equal(code, "WORKER_FAILED");
});
