// Training and lexicon extraction, natively and in wasm.

import natural from "natural/lib/natural/classifiers/index.js";
import { loadClassifier } from "../../pkg/dist/index.js";
import { loadTrainer } from "../../pkg/dist/train.js";
import { lastMemory } from "../../tests/support/memory.mjs";
import { corpus, spread } from "../corpora.mjs";
import { opinio, python, scratch, scratchLines } from "../programs.mjs";
import { megabytes, percent, table, time, times } from "../report.mjs";
import { once } from "../time.mjs";

const [train, test] = ["train", "test"].map((split) =>
  corpus(`en/imdb/${split}`).map(({ text, label }) => ({ text, label })),
);
const trainer = await loadTrainer();
const rows = [];

async function accuracy(pack) {
  const classifier = await loadClassifier({ packs: [pack] });
  const right = test.filter(
    ({ text, label }) => classifier.classify(text, { language: "en" }).score > 0 === (label === "positive"),
  );
  return percent(right.length / test.length);
}

// fastText needs its examples shuffled, in lower case, and with their punctuation set apart.
const forFastText = (name, examples) => {
  const lines = examples
    .map((_, index) => examples[(index * 7919) % examples.length])
    .map(
      ({ text, label }) =>
        `__label__${label} ${text
          .toLowerCase()
          .replace(/<br \/>|\s/g, " ")
          .replace(/[^\w ]/g, " $& ")}\n`,
    );
  return scratch(name, lines.join(""));
};
const fastText = python("fasttext", { train: forFastText("train.txt", train), test: forFastText("test.txt", test) });
const native = opinio(["train", scratchLines("train.jsonl", train), "--from", "scratch", "-o", scratch("imdb.pack")], {
  RAYON_NUM_THREADS: "1",
});
rows.push([
  "25,000 IMDB reviews, one thread",
  "opinio train",
  time(native.seconds),
  times(fastText.seconds / native.seconds),
  await accuracy(scratch("imdb.pack")),
  megabytes(native.bytes),
]);
rows.push(["", "fastText", time(fastText.seconds), "", percent(fastText.accuracy)]);

const few = spread(train, 2000);
const bayes = await once(() => {
  const classifier = new natural.BayesClassifier();
  for (const { text, label } of few) classifier.addDocument(text, label);
  classifier.train();
});
for (const from of ["scratch", "shipped"]) {
  const { seconds, result } = await once(() => trainer.trainSentiment(few, { language: "en", from }));
  const memory = megabytes(lastMemory());
  rows.push([
    "2,000 IMDB reviews",
    `trainSentiment from ${from}`,
    time(seconds),
    times(bayes.seconds / seconds),
    await accuracy(result.pack),
    memory,
  ]);
}
rows.push(["", "natural's Bayes", time(bayes.seconds)]);

const reviews = corpus("ru/reviews/books").map(({ text, rating, scale }) => ({ text, rating, scale }));
const extraction = await once(() => trainer.extractLexicon({ reviews, language: "ru" }));
rows.push([
  `${reviews.length.toLocaleString("en")} Russian book reviews`,
  "extractLexicon",
  time(extraction.seconds),
  "",
  "",
  megabytes(lastMemory()),
]);
const books = scratchLines(
  "books.jsonl",
  reviews.map(({ text, rating }) => ({ text, rating })),
);
const command = opinio(["lexicon", "extract", books, "--scale", "5", "-o", scratch("books.tsv")]);
rows.push(["", "opinio lexicon extract", time(command.seconds), "", "", megabytes(command.bytes)]);

table("Training", ["Input", "System", "Time", "Against the peer", "Accuracy on IMDB's test set", "Memory"], rows);
