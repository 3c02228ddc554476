// The classifier through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClassifier, OpinioError } from "opinio";
import { hardCases } from "../support/files.mjs";
import { GERMAN } from "../support/reviews.mjs";

const english = await loadClassifier();
const both = await loadClassifier({ languages: ["en", "ru"] });
const spans = (text, list) => list.map(({ start, end }) => text.slice(start, end));

test("a verdict is a plain object whose numbers agree with each other", () => {
  const verdict = english.classify("Excellent kettle, I love it.");
  const { positive, negative, neutral } = verdict.probabilities;
  assert.deepEqual(Object.keys(verdict), ["label", "score", "probabilities", "stars", "language"]);
  assert.deepEqual(JSON.parse(JSON.stringify(verdict)), verdict);
  assert.deepEqual([verdict.label, verdict.language], ["positive", "en"]);
  assert.equal(verdict.score, positive - negative);
  assert.ok(Math.abs(positive + negative + neutral - 1) < 1e-6);
  assert.ok(verdict.stars > 4 && verdict.stars <= 5);
});

test("classifyAll and explain give classify's verdicts", () => {
  const texts = hardCases.map(({ text }) => text);
  const verdicts = texts.map((text) => both.classify(text));
  assert.deepEqual(both.classifyAll(texts), verdicts);
  for (const [index, text] of texts.entries()) {
    const { mixed, sentences, evidence, ...verdict } = both.explain(text);
    assert.deepEqual(verdict, verdicts[index]);
  }
  assert.deepEqual(both.classifyAll([]), []);
});

test("text in a language with no loaded pack is unknown, and its language is named", () => {
  const unknown = { label: "unknown", score: null, probabilities: null, stars: null };
  assert.deepEqual(english.classify(GERMAN), { ...unknown, language: "de" });
  assert.deepEqual(english.explain(GERMAN), { ...unknown, language: "de", mixed: false, sentences: [], evidence: [] });
  assert.deepEqual(english.classify("Great", { language: "FIL-ph" }), { ...unknown, language: "fil" });
  assert.equal(english.classify("Отличный телефон, очень доволен").label, "unknown");
});

test("a mixed batch is routed text by text", () => {
  const texts = [
    "Lovely mug",
    "Хороший товар за такие деньги",
    "Excellent portable table",
    "Купил Galaxy Watch, очень доволен",
  ];
  const verdicts = both.classifyAll(texts).map(({ language, label }) => `${language} ${label}`);
  assert.deepEqual(verdicts, ["en positive", "ru positive", "en positive", "ru positive"]);
  assert.deepEqual(both.languages, ["en", "ru"]);
});

test("a blank text is neutral, and one that ends in a negator has a verdict", () => {
  for (const text of ["", " \n\t "]) assert.equal(english.classify(text).label, "neutral");
  for (const text of ["", "not", "I thought it was good, but it is not"]) {
    assert.ok(Number.isFinite(english.explain(text).score));
  }
});

test("offsets count UTF-16 units, past emoji and lone surrogates", () => {
  for (const lead of ["", "😀 ", "\ud83d ", "\udc00\ud83d ", "\ufeff", "é".repeat(100).concat(". ")]) {
    const text = `${lead}The sound is terrible.`;
    assert.ok(
      spans(text, english.explain(text, { language: "en" }).evidence).some((span) => span.endsWith("terrible")),
      lead,
    );
    assert.equal(english.explain(text, { language: "en" }).sentences.at(-1).end, text.length);
  }
  const russian = "😀 Отличный звук";
  assert.ok(spans(russian, both.explain(russian).evidence).some((span) => /^(😀 )?Отличный( звук)?$/.test(span)));
});

test("explain judges each sentence alone", () => {
  const text = "The screen is gorgeous. The battery is terrible.";
  const { mixed, sentences } = english.explain(text);
  assert.deepEqual(spans(text, sentences), ["The screen is gorgeous.", "The battery is terrible."]);
  assert.deepEqual(
    sentences.map(({ label }) => label),
    ["positive", "negative"],
  );
  assert.equal(mixed, true);
});

test("own words hold for their instance alone", async () => {
  const text = "This thing is zorbly.";
  const before = english.classify(text, { language: "en" });
  for (const words of [{ zorbly: -1 }, new Map([["zorbly", -1]]), [{ word: "zorbly", probability: 1, polarity: -1 }]]) {
    assert.equal((await loadClassifier({ words })).classify(text).label, "negative");
  }
  assert.equal((await loadClassifier({ words: { zorbly: 1 } })).classify(text).label, "positive");
  assert.deepEqual(english.classify(text, { language: "en" }), before);
});

test("constructor and __proto__ are ordinary words", async () => {
  const own = await loadClassifier({ words: JSON.parse('{ "__proto__": 1, "constructor": -1 }') });
  assert.equal(own.classify("It is constructor.").label, "negative");
  assert.equal(own.classify("It is __proto__.").label, "positive");
  assert.equal(english.classify("The constructor was great").label, "positive");
});

test("a wrong argument is a TypeError that names it, and the instance works on", async () => {
  const before = english.explain("Not bad at all");
  const refuses = (call, message) => assert.throws(call, { name: "TypeError", message });
  refuses(() => english.classify(null), "text must be a string, not null");
  refuses(() => english.explain(), "text must be a string, not undefined");
  refuses(() => english.classifyAll("Good"), 'texts must be an array, not "Good"');
  refuses(() => english.classifyAll(["Good", 5]), "texts[1] must be a string, not 5");
  refuses(() => english.classifyAll(["Good", "Bad", null]), "texts[2] must be a string, not null");
  refuses(() => english.classify("Good", "en"), 'options must be an object, not "en"');
  refuses(() => english.classify("Good", { language: "english" }), /^language must be an ISO 639 code/);
  refuses(() => english.classify("Good", { lang: "en" }), /^lang is not an option/);
  assert.deepEqual(english.explain("Not bad at all"), before);

  const rejects = (options, message) => assert.rejects(loadClassifier(options), { name: "TypeError", message });
  await rejects({ languages: "en" }, /^languages must be an array/);
  await rejects({ packs: [5] }, /^packs\[0\] must be/);
  await rejects({ words: { good: "high" } }, /^words\["good"\] must be a finite number/);
  await rejects({ words: { good: 5 } }, /^words: "good" needs a number from -1 to 1/);
});

test("a text past the limit is refused by its index, and the instance works on", () => {
  const before = english.classify("Good");
  // The first has too many characters, and the second too many bytes.
  for (const text of ["a".repeat(2 ** 24 + 1), "я".repeat(2 ** 23 + 1)]) {
    assert.throws(
      () => english.classifyAll(["Good", text]),
      (error) =>
        error instanceof OpinioError && error.code === "TOO_LARGE" && /^texts\[1\]: .*16777216/.test(error.message),
    );
    assert.deepEqual(english.classify("Good"), before);
  }
});

test("results stay right while longer and longer texts grow the memory", async () => {
  const fresh = await loadClassifier();
  for (const copies of [1, 300, 1, 30_000, 1]) {
    const { sentences, label } = fresh.explain("I love this kettle. ".repeat(copies));
    assert.deepEqual([label, sentences.length, sentences.at(-1).end], ["positive", copies, 20 * copies - 1]);
  }
  for (const unit of ["😀", "7", "a"]) assert.ok(fresh.explain(unit.repeat(100_000)).label);
});

test("a disposed handle says so", async () => {
  const classifier = await loadClassifier();
  classifier.dispose();
  classifier.dispose();
  assert.throws(() => classifier.classify("Good"), { name: "OpinioError", code: "DISPOSED" });
  assert.equal(english.classify("Good").label, "positive");
});
