// The analyzer and its catalogs through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { throughEachEntry } from "../support/entries.mjs";
import { GERMAN, ITEMS, PAGE } from "../support/reviews.mjs";

const fails = (call, error) => assert.rejects(async () => call(), error);
const ids = (recommendations) => recommendations.map(({ id }) => id);

throughEachEntry(async ({ loadAnalyzer, loadClassifier, OpinioError }) => {
  const analyzer = await loadAnalyzer({ languages: ["en", "ru"] });
  const terms = async (text) => (await analyzer.analyze(text)).keywords.map(({ term }) => term.toLowerCase());

  test("an analysis is the classifier's explanation and more, as plain objects", async () => {
    const review = "😀 The screen is gorgeous, but the battery is terrible.";
    const analysis = await analyzer.analyze(review);
    const { text, subjectivity, aspects, keywords, topics, ...explanation } = analysis;
    assert.deepEqual(JSON.parse(JSON.stringify(analysis)), analysis);
    assert.deepEqual(explanation, await (await loadClassifier()).explain(review));
    assert.equal(text, review);
    assert.ok(subjectivity > 0.5 && subjectivity <= 1);
    assert.deepEqual(
      aspects.map(({ term, start, end, label }) => [term, text.slice(start, end), label]),
      [
        ["screen", "screen", "positive"],
        ["battery", "battery", "negative"],
      ],
    );
    assert.ok(keywords.some(({ term }) => term === "battery"));
    assert.ok(topics.length > 0 && topics.every(({ words, weight }) => words.length > 0 && weight > 0));
    assert.equal((await analyzer.analyze(review, { keywords: 1 })).keywords.length, 1);
  });

  test("keywords are whole words, each given once", async () => {
    const tent = await terms("It’s light, it’s warm and it’s a good tent.");
    assert.match(tent.join(), /tent/);
    assert.doesNotMatch(tent.join(" "), /’|\b(s|it)\b/);
    assert.equal((await terms("Strap broke. Strap again.")).filter((term) => term.includes("strap")).length, 1);
    const lock = await terms("Надёжный замок, крепкий замок");
    assert.match(lock[0], /замок/);
    for (const word of lock.join(" ").split(" ")) assert.ok(["надёжный", "крепкий", "замок"].includes(word), word);
  });

  test("a page gives its main text, and its script is not run", async () => {
    const page = { html: PAGE, url: "https://shop.example/kettle-review" };
    const analysis = await analyzer.analyze(page);
    assert.equal(analysis.label, "positive");
    assert.match(analysis.text, /This kettle is excellent\./);
    assert.doesNotMatch(analysis.text, /Shop|pageRan|</);
    assert.equal(analysis.sentences.at(-1).end, analysis.text.trimEnd().length);
    const collected = await analyzer.collect(page);
    assert.equal(collected.text, analysis.text);
    assert.deepEqual(await analyzer.analyze(collected), analysis);
    assert.equal(globalThis.pageRan, undefined);
  });

  test("without translate, a foreign text is unknown and its language is named", async () => {
    const collected = await analyzer.collect(GERMAN);
    assert.deepEqual(collected, { text: GERMAN, language: "de", served: false });
    const { label, language, subjectivity, keywords } = await analyzer.analyze(collected);
    assert.deepEqual([label, language, subjectivity, keywords], ["unknown", "de", null, []]);
  });

  test("translate gets only the text that no pack serves, and its failure has a code", async () => {
    const calls = [];
    const answers = [
      async () => "The device broke. Awful.",
      () => undefined,
      () => 5,
      () => Promise.reject(new Error("offline")),
    ];
    const translating = await loadAnalyzer({ translate: (...args) => answers[calls.push(args) - 1]() });
    await translating.collect("A lovely mug");
    const collected = await translating.collect({ html: `<p>${GERMAN}</p>` });
    assert.deepEqual(calls, [[GERMAN, "de"]]);
    assert.deepEqual(collected, {
      text: "The device broke. Awful.",
      language: "en",
      served: true,
      translatedFrom: "de",
    });
    assert.equal((await translating.analyze(collected)).label, "negative");
    assert.equal((await translating.collect(GERMAN)).text, GERMAN);
    await assert.rejects(translating.collect(GERMAN), { name: "TypeError", message: /result of translate/ });
    await assert.rejects(translating.collect(GERMAN), { code: "TRANSLATION_FAILED", message: /"de": offline/ });
  });

  test("a summary counts labels and merges aspects", async () => {
    const { counts, aspects } = await analyzer.summarize([
      "The battery is terrible.",
      "The batteries are awful.",
      "The screen is gorgeous.",
      GERMAN,
    ]);
    assert.deepEqual(counts, { positive: 1, negative: 2, neutral: 0, unknown: 1 });
    assert.deepEqual([aspects[0].term, aspects[0].negative], ["battery", 2]);
  });

  const refuses = (call, message) => fails(call, { name: "TypeError", message });

  test("themes take their options, and digests give the same summary", async () => {
    const reviews = [
      { text: "😀 Fun trip, but they lost my luggage.", rating: 2, date: new Date("2024-03-05"), group: 7 },
      "Our bags were ruined.",
      { text: "Far too loud.", label: "neutral" },
    ];
    const texts = reviews.map((review) => review.text ?? review);
    const options = { themes: { ["__proto__"]: ["suitcase"] }, rename: { Noise: "Din" } };
    const summary = await analyzer.summarize(reviews, options);
    assert.deepEqual(
      summary.themes.map(({ name, count }) => [name, count]),
      [
        ["__proto__", 2],
        ["Din", 1],
      ],
    );
    const [{ start, end }] = summary.themes[0].mentions;
    assert.equal(texts[0].slice(start, end), "they lost my luggage");
    assert.deepEqual([summary.trend.periods[0].start, summary.groups[0].name], ["2024-03-05", "7"]);
    assert.deepEqual([summary.groups[0].rating, summary.counts.neutral], [2, 1]);

    const digests = [await analyzer.digest(texts.slice(0, 1)), await analyzer.digest(texts.slice(1))];
    assert.deepEqual(await analyzer.summarize(reviews, { ...options, digests }), summary);
    await refuses(() => analyzer.summarize(reviews, { digests: digests.slice(1) }), /^digests/);
    await refuses(() => analyzer.summarize(reviews, { theme: {} }), /^theme is not an option/);
  });

  test("the meta-feature method loads only when it is asked for", async () => {
    await fails(() => analyzer.metaFeatures("A good film"), { code: "MISSING_PACK" });
    const paper = await loadAnalyzer({ method: "meta-features" });
    const { words, patterns, histogram } = await paper.metaFeatures("An excellent film, and not boring.");
    assert.deepEqual([words.toSorted(), patterns.length, histogram.length], [["excellent", "not_boring"], 10, 66]);
    assert.equal((await paper.classify("I hate this awful, boring, stupid film. It is terrible.")).label, "negative");
  });

  test("a complaint about batteries is answered with complaints about batteries", async () => {
    const catalog = await analyzer.index(ITEMS);
    const context = [{ text: "battery life is not great", weight: 1 }];
    const found = await catalog.recommend(context);
    assert.deepEqual([found[0].id, found[0].label], ["short-battery", "negative"]);
    assert.match(found[0].sharedKeywords.join(), /battery/);
    assert.ok(!ids(found).includes("long-battery"));
    assert.deepEqual(ids(await catalog.recommend(context, { sentiment: "positive", limit: 1 })), ["long-battery"]);
    assert.ok(
      !ids(await catalog.recommend(context, { exclude: ["short-battery"], limit: Infinity })).includes("short-battery"),
    );
    assert.deepEqual(await catalog.recommend([]), []);
    assert.deepEqual(await (await analyzer.index([])).recommend(context), []);
  });

  test("a catalog can be changed, stored and opened", async () => {
    const catalog = await analyzer.index(ITEMS, { topics: 2 });
    await catalog.add([{ id: "constructor", html: PAGE }]);
    assert.equal(await catalog.remove(["bad-soup", "absent"]), 1);
    const opened = await analyzer.openCatalog(await catalog.toBytes());
    assert.equal(await opened.size(), 5);
    for (const [text, id] of [
      ["I love my excellent kettle", "constructor"],
      ["A dull, boring novel", "__proto__"],
    ]) {
      const found = await opened.recommend([{ text }]);
      assert.equal(found[0].id, id);
      assert.deepEqual(found, await catalog.recommend([{ text }]));
    }
  });

  test("a catalog outlives its analyzer, until it is disposed of itself", async () => {
    const own = await loadAnalyzer();
    const catalog = await own.index(ITEMS);
    await own.dispose();
    await fails(() => own.analyze("Good"), { code: "DISPOSED" });
    assert.equal(await catalog.size(), ITEMS.length);
    await catalog.dispose();
    await fails(() => catalog.size(), { code: "DISPOSED" });
  });

  test("errors name their cause and keep their class, and everything works on", async () => {
    const catalog = await analyzer.index(ITEMS);
    const before = [await analyzer.analyze("Not bad at all"), await catalog.recommend([{ text: "Awful soup" }])];
    await refuses(() => analyzer.analyze(5), /^input must be a string or a page/);
    await refuses(() => analyzer.analyze({ html: 5 }), "page.html must be a string, not 5");
    await refuses(() => analyzer.analyze("Good", { keywords: -1 }), /^keywords must be a whole number/);
    await refuses(
      () => analyzer.summarize(["Good", () => {}]),
      "reviews[1] must be a string or a review, not a function",
    );
    await refuses(() => analyzer.index([{ id: 7, text: "Good" }]), "items[0].id must be a string, not 7");
    await refuses(() => analyzer.index([{ id: "a" }]), /^items\[0\].*text or html/);
    await refuses(() => analyzer.index(ITEMS, { topics: 0 }), /topics/);
    await refuses(() => catalog.recommend([{ text: "Good", weight: -1 }]), /^context\[0\].*weight/);
    await refuses(() => catalog.recommend([{ text: "Good", weight: NaN }]), /^context\[0\]\.weight/);
    await refuses(() => catalog.recommend([], { rule: "best" }), /^rule must be one of/);
    await fails(() => catalog.add([{ id: "new", text: "Awful soup" }, ITEMS[0]]), {
      code: "DUPLICATE_ID",
      message: /short-battery/,
    });
    await fails(() => analyzer.analyze({ html: "<div>".repeat(100_000) }), { code: "TOO_LARGE" });
    await fails(() => analyzer.currentPage(), { code: "IO" });
    const cut = (await catalog.toBytes()).subarray(0, 100);
    await fails(
      () => analyzer.openCatalog(cut),
      (error) => error instanceof OpinioError && error.code === "BAD_CATALOG",
    );
    assert.deepEqual(
      [await analyzer.analyze("Not bad at all"), await catalog.recommend([{ text: "Awful soup" }])],
      before,
    );
  });

  test("the deepest page that is accepted does not overflow the stack", async () => {
    for (const tag of ["div", "b", "section", "blockquote"]) {
      const html = `<${tag}>`.repeat(4000) + PAGE;
      assert.match((await analyzer.analyze({ html })).text, /This kettle is excellent/);
    }
  });
});
