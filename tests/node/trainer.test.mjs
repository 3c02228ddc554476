// Tables, training and lexicon extraction through the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { throughEachEntry } from "../support/entries.mjs";
import { reviews } from "../support/reviews.mjs";

const fails = (call, error) => assert.rejects(async () => call(), error);
const invented = reviews(200, ["zorbly"], ["quaxed"]);
const plain = reviews(400, ["excellent", "wonderful", "lovely"], ["terrible", "awful", "useless"]);

throughEachEntry(async ({ loadAnalyzer, loadClassifier, loadTrainer }) => {
  const trainer = await loadTrainer();
  const labels = async (classifier, texts) => (await classifier.classifyAll(texts)).map(({ label }) => label);

  test("a table is read with its columns chosen, and gives examples", async () => {
    const table = await trainer.readTable(
      Buffer.from('__proto__;Review;Stars\na;"Great; really great";5\nb;Poor kettle;1\nc;;3\n'),
    );
    assert.deepEqual(table.columns, ["__proto__", "Review", "Stars"]);
    assert.deepEqual(table.rows[0], ["a", "Great; really great", "5"]);
    assert.deepEqual(table.chosen, { text: "Review", label: null, rating: "Stars" });
    const examples = await trainer.readExamples(table, { scale: 5 });
    assert.deepEqual(
      examples.map((example) => example && [example.text, example.rating, example.scale]),
      [["Great; really great", 5, 5], ["Poor kettle", 1, 5], null],
    );
    await fails(() => trainer.readTable("a,b"), { name: "TypeError", message: /^bytes must be/ });
    await fails(() => trainer.readTable(Buffer.from("PK\x03\x04 cut short")), { code: "BAD_TABLE" });
  });

  test("a written table holds no formula", async () => {
    const bytes = await trainer.writeCsv({ columns: ["text", "score"], rows: [["=1+1", "-0.5"]] });
    assert.deepEqual(new TextDecoder().decode(bytes).trim().split(/\r?\n/), ["text,score", "'=1+1,-0.5"]);
  });

  test("an adapted pack learns new words and keeps the old, with progress", async () => {
    const fractions = [];
    const { pack, report } = await trainer.trainSentiment(invented, {
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    assert.ok(pack instanceof Uint8Array);
    assert.ok(report.after.accuracy > 0.95 && report.before.accuracy < 0.7, JSON.stringify(report));
    assert.ok(fractions.length > 1 && fractions.at(-1) === 1);
    assert.deepEqual(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
    const texts = ["It is very zorbly.", "It is very quaxed.", "Rude staff and a filthy room."];
    assert.deepEqual(await labels(await loadClassifier({ packs: [pack] }), texts), [
      "positive",
      "negative",
      "negative",
    ]);
  });

  test("one correction holds in its own language, and moves no other verdict", async () => {
    const [text, other] = ["Das Essen war leider wirklich schlecht und viel zu teuer", "Das Zimmer war sehr schmutzig"];
    for (const model of ["default", "fast"]) {
      const { pack, report } = await trainer.trainSentiment([{ text, label: "neutral" }], { model });
      assert.deepEqual([report.change, report.remembered], ["unknown", 1]);
      const adapted = await loadClassifier({ languages: ["de"], packs: [pack] });
      assert.equal((await adapted.classify(text)).label, "neutral");
      const shipped = await loadClassifier({ languages: ["de"], model });
      assert.deepEqual(await adapted.classify(other), await shipped.classify(other));
    }
  });

  test("a pack from scratch is the same for a seed, and serves its language", async () => {
    const turkish = Array.from({ length: 60 }, (_, index) => ({
      text: `Bu film gerçekten çok ${index % 2 ? "kötü" : "güzel"} ${index >> 1}`,
      label: index % 2 ? "negative" : "positive",
    }));
    const train = () => trainer.trainSentiment(turkish, { language: "tr", from: "scratch", seed: 7 });
    const [first, second] = await Promise.all([train(), train()]);
    assert.deepEqual(first, second);
    assert.equal(first.report.after.examples, 60);
    const estonian = await trainer.trainSentiment(turkish, { language: "et" });
    assert.deepEqual([estonian.report.before, estonian.report.change], [null, "unknown"]);
    const { label, language } = await (await loadAnalyzer({ packs: [first.pack] })).analyze("Bu film çok kötü");
    assert.deepEqual([label, language], ["negative", "tr"]);
  });

  test("a pack of the meta-feature method is used or refused, never ignored", async () => {
    const inverted = reviews(100, ["terrible", "awful"], ["excellent", "wonderful"]);
    const { pack } = await trainer.trainSentiment(inverted, { recipe: "meta-features" });
    assert.deepEqual(await labels(await loadAnalyzer({ packs: [pack] }), [inverted[0].text]), ["positive"]);
    await assert.rejects(loadClassifier({ packs: [pack] }), { code: "MISSING_PACK", message: /loadAnalyzer/ });
  });

  test("a job can be cancelled before or while it runs, and the trainer works on", async () => {
    await assert.rejects(trainer.trainSentiment(invented, { signal: AbortSignal.abort() }), { name: "AbortError" });
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    await assert.rejects(trainer.extractLexicon({ reviews: plain, signal: controller.signal, onProgress }), {
      message: "enough",
    });
    await assert.rejects(trainer.trainSentiment(invented, { onProgress: () => assert.fail("in the callback") }), {
      message: "in the callback",
    });
    assert.equal((await trainer.trainSentiment(invented)).report.after.examples, invented.length);
  });

  test("an extracted lexicon has the opinion words first, and goes into words", async () => {
    const lexicon = await trainer.extractLexicon({ reviews: [...plain, ...invented], language: "en", limit: 12 });
    const polarity = (word) => Math.sign(lexicon.find((entry) => entry.word === word)?.polarity);
    assert.deepEqual(["excellent", "terrible", "zorbly", "quaxed"].map(polarity), [1, -1, 1, -1]);
    assert.deepEqual(await labels(await loadClassifier({ words: lexicon }), ["It is very quaxed."]), ["negative"]);
    const merged = await trainer.mergeLexicons([lexicon, lexicon.slice(0, 1)]);
    assert.equal(merged[0].word, lexicon[0].word);
  });

  test("bad examples are refused with the reason", async () => {
    const wrong = [{ text: "Good", label: "great" }];
    await assert.rejects(trainer.trainSentiment(wrong), {
      name: "TypeError",
      message: /^examples\[0\]\.label must be one of/,
    });
    await assert.rejects(trainer.extractLexicon({}), { name: "TypeError", message: /^reviews must be an array/ });
    const praise = invented.filter(({ rating }) => rating === 5);
    await assert.rejects(trainer.trainSentiment(praise, { from: "scratch" }), { code: "BAD_TRAINING_DATA" });
    await assert.rejects(trainer.trainSentiment([]), { code: "BAD_TRAINING_DATA" });
    await assert.rejects(trainer.extractLexicon({ reviews: plain.slice(0, 4) }), { code: "BAD_TRAINING_DATA" });
  });
});
