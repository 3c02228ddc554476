// The adapter for the browser's Translator API, against a mock that follows the specification.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { loadAnalyzer } from "opinio";
import { browserTranslator } from "opinio/translator";
import { GERMAN } from "../support/reviews.mjs";

afterEach(() => delete globalThis.Translator && delete globalThis.LanguageDetector);

/** Installs a Translator that has German to download, and shouts in place of translating. */
function install({ inputQuota = Infinity, clicked = true, german = "downloadable" } = {}) {
  const state = { clicked, created: [] };
  const usage = (input) => (inputQuota === Infinity ? 0 : input.length);
  globalThis.Translator = {
    availability: async ({ sourceLanguage }) => (sourceLanguage === "de" ? german : "unavailable"),
    async create({ sourceLanguage, targetLanguage, monitor }) {
      if (sourceLanguage !== "de") throw new DOMException("no such language", "NotSupportedError");
      if (!state.clicked) throw new DOMException("a download needs a user gesture", "NotAllowedError");
      state.created.push([sourceLanguage, targetLanguage]);
      const target = new EventTarget();
      monitor?.(target);
      for (const loaded of [0, 1])
        target.dispatchEvent(Object.assign(new Event("downloadprogress"), { loaded, total: 1 }));
      return {
        inputQuota,
        measureInputUsage: async (input) => usage(input),
        async translate(input) {
          if (usage(input) > inputQuota) throw new DOMException("too long", "QuotaExceededError");
          return input.trim().toUpperCase();
        },
      };
    },
  };
  return state;
}

test("one translator is made for each language, and its download is reported", async () => {
  const [{ created }, fractions] = [install(), []];
  const translate = browserTranslator({ onDownload: (fraction) => fractions.push(fraction) });
  assert.deepEqual(await Promise.all([translate("gut", "de"), translate("schlecht", "de")]), ["GUT", "SCHLECHT"]);
  assert.deepEqual([created, fractions], [[["de", "en"]], [0, 1]]);
});

test("without the API, the language, or a clear language, nothing is translated", async () => {
  assert.equal(await browserTranslator()("gut", "de"), undefined);
  install();
  assert.equal(await browserTranslator()("hyvä", "fi"), undefined);
  assert.equal(await browserTranslator()("xq", "und"), undefined);
});

test("a text over the quota is translated in whole sentences, or else words", async () => {
  install({ inputQuota: 20 });
  const text = "Gut gemacht. Sehr schnell.\nEin viel zu langer Satz ohne jedes Ende";
  assert.equal(await browserTranslator()(text, "de"), text.toUpperCase());
  await assert.rejects(browserTranslator()("a".repeat(21), "de"), { name: "QuotaExceededError" });
});

test("a download that is refused before a click works after one", async () => {
  const state = install({ clicked: false });
  const analyzer = await loadAnalyzer({ translate: browserTranslator() });
  await assert.rejects(
    analyzer.collect(GERMAN),
    ({ code, cause }) => code === "TRANSLATION_FAILED" && cause.name === "NotAllowedError",
  );
  state.clicked = true;
  assert.equal((await analyzer.collect(GERMAN)).translatedFrom, "de");
});

test("a model that the browser has is not reported as a download", async () => {
  install({ german: "available" });
  const fractions = [];
  assert.equal(await browserTranslator({ onDownload: (fraction) => fractions.push(fraction) })("gut", "de"), "GUT");
  assert.deepEqual(fractions, []);
});

test("the browser's detector names the language where ours is unsure, if it is sure itself", async () => {
  install();
  const detect = async (text) => [{ detectedLanguage: "de", confidence: text === "toll" ? 0.9 : 0.3 }];
  globalThis.LanguageDetector = { availability: async () => "available", create: async () => ({ detect }) };
  assert.deepEqual(await browserTranslator()("toll", "und"), { text: "TOLL", from: "de" });
  assert.equal(await browserTranslator()("xq", "und"), undefined);
});

test("a short text is translated, and an empty translation leaves it unknown", async () => {
  const translations = {
    "Nicht gut": "Not good",
    "Leider kaputt": " ",
    "Sehr schön": { text: "Lovely", from: "de-AT" },
  };
  const analyzer = await loadAnalyzer({ translate: (text) => translations[text] });
  const outcome = async (text) => {
    const input = await analyzer.collect(text);
    return [analyzer.analyze(input).label, input.translatedFrom];
  };
  assert.deepEqual(await Promise.all(Object.keys(translations).map(outcome)), [
    ["negative", "de"],
    ["unknown", undefined],
    ["positive", "de-AT"],
  ]);
});
