// Languages that are loaded when texts need them, and the choice of each language's model.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { throughEachEntry } from "../support/entries.mjs";
import { pack, path } from "../support/files.mjs";

const [ENGLISH, RUSSIAN] = ["The battery is terrible.", "Батарея просто ужасная."];
const SPANISH = "La batería es horrible, no lo recomiendo.";
const CZECH = "Baterie je hrozná, vůbec nedoporučuji.";
const released = (name) => readFileSync(path(`tests/fixtures/release-0.1/${name}.pack`));

throughEachEntry(({ loadAnalyzer, loadClassifier }) => {
  test("prepare loads the languages of its texts, and no others", async () => {
    const classifier = await loadClassifier({ words: { zorbly: -1 } });
    assert.equal((await classifier.classify(SPANISH)).label, "unknown");
    await classifier.prepare([ENGLISH, CZECH, "", "N/A"]);
    assert.deepEqual(classifier.languages, ["en"]);
    await classifier.prepare([ENGLISH, SPANISH, CZECH]);
    assert.deepEqual(classifier.languages, ["en", "es"]);
    const verdicts = await classifier.classifyAll([SPANISH, RUSSIAN, CZECH, "It is zorbly."]);
    assert.deepEqual(
      verdicts.map(({ language, label }) => `${language} ${label}`),
      ["es negative", "ru unknown", "cs unknown", "en negative"],
    );
  });

  test("two prepares at once both hold, and give the verdicts of a load with those languages", async () => {
    const [lazy, eager] = await Promise.all([loadClassifier(), loadClassifier({ languages: ["en", "ru", "es"] })]);
    await Promise.all([lazy.prepare([RUSSIAN]), lazy.prepare([SPANISH]), lazy.prepare([RUSSIAN])]);
    assert.deepEqual(lazy.languages, eager.languages);
    assert.deepEqual(await lazy.classifyAll([RUSSIAN, SPANISH]), await eager.classifyAll([RUSSIAN, SPANISH]));
  });

  test("prepare names a wrong text, and is refused after dispose", async () => {
    const classifier = await loadClassifier();
    await assert.rejects(classifier.prepare([ENGLISH, null]), { name: "TypeError", message: /^texts\[1\]/ });
    await classifier.dispose();
    await assert.rejects(classifier.prepare([RUSSIAN]), { code: "DISPOSED" });
  });

  test("an analyzer prepares for reviews and pages, and its catalogs follow", async () => {
    const analyzer = await loadAnalyzer();
    const catalog = await analyzer.index([{ id: "ru", text: RUSSIAN }]);
    await analyzer.prepare([{ text: SPANISH, rating: 1 }, { html: `<p>${RUSSIAN}</p>` }]);
    assert.deepEqual(analyzer.languages.toSorted(), ["en", "es", "ru"]);
    const [best] = await catalog.recommend([{ text: "Ужасная батарея" }]);
    assert.deepEqual([best.id, best.label], ["ru", "negative"]);
  });

  test("an own pack outlasts prepare, even if its bytes are reused", async () => {
    const own = released("adapted");
    const classifier = await loadClassifier({ packs: [own] });
    const before = await classifier.classify(ENGLISH);
    own.fill(0);
    await classifier.prepare([RUSSIAN]);
    assert.deepEqual(await classifier.classify(ENGLISH), before);
  });

  test("a meta-feature pack wins for its own language only", async () => {
    const [both, russian, english] = await Promise.all([
      loadAnalyzer({ languages: ["en", "ru"], packs: [released("meta-features")] }),
      loadClassifier({ languages: ["ru"] }),
      loadClassifier(),
    ]);
    assert.deepEqual(await both.classify(RUSSIAN), await russian.classify(RUSSIAN));
    assert.notDeepEqual(await both.classify(ENGLISH), await english.classify(ENGLISH));
    await assert.rejects(loadAnalyzer({ languages: ["en", "es"], method: "meta-features" }), {
      code: "MISSING_PACK",
      message: /meta section for the language "es"/,
    });
  });

  test("the fast model is the linear pack alone", async () => {
    const loads = [{ model: "fast" }, { packs: [pack("en.sentiment")] }, {}].map(loadClassifier);
    const unsure = "I thought it would be better than this.";
    const [fast, linear, whole] = await Promise.all(loads.map(async (load) => (await load).classify(unsure)));
    assert.deepEqual(fast, linear);
    assert.notDeepEqual(fast, whole);
  });
});
