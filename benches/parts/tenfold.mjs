// How time and wasm memory grow when an input grows tenfold.

import { loadAnalyzer, loadClassifier } from "../../pkg/dist/index.js";
import { loadTrainer } from "../../pkg/dist/train.js";
import { lastMemory } from "../../tests/support/memory.mjs";
import { corpus, sample, spread, texts } from "../corpora.mjs";
import { megabytes, table, time, times } from "../report.mjs";
import { once } from "../time.mjs";

const examples = corpus("en/ice_cream/reviews");
const some = (count) => texts(spread(examples, count));
const joined = (count) => some(count).join("\n");
const page = (count) => ({
  html: some(count)
    .map((text) => `<div class="review"><p>${text}</p></div>`)
    .join(""),
});
const items = (count) => some(count).map((text, index) => ({ id: String(index), text }));
const rated = (count) => spread(examples, count).map(({ text, rating, scale }) => ({ text, rating, scale }));

const grouped = (count) => some(count).map((text, group) => ({ text, group }));
const sheet = (count) => ({ columns: ["id", "review"], rows: some(count).map((text, index) => [String(index), text]) });
const german = texts(sample("de-"));
const loadGerman = () => loadClassifier({ languages: ["de"] });

// A name, a loader, a method, the smaller size, and the input of a size.
const CASES = [
  ["reviews as one text", loadClassifier, "explain", 2000, joined],
  ["reviews in German", loadGerman, "classifyAll", 2000, (count) => spread(german, count)],
  ["copies of one emoji", loadClassifier, "explain", 100_000, (count) => "😀".repeat(count)],
  ["copies of one letter", loadClassifier, "explain", 100_000, (count) => "a".repeat(count)],
  ["copies of one digit", loadClassifier, "explain", 100_000, (count) => "7".repeat(count)],
  ["reviews", loadClassifier, "classifyAll", 20_000, some],
  ["reviews as one text", loadAnalyzer, "analyze", 1000, joined],
  ["reviews as one page", loadAnalyzer, "analyze", 1000, page],
  ["reviews", loadAnalyzer, "summarize", 2000, some],
  ["reviews, each in its own group", loadAnalyzer, "summarize", 2000, grouped],
  ["reviews", loadAnalyzer, "index", 2000, items],
  ["rows", loadTrainer, "writeXlsx", 10_000, sheet],
  ["reviews", loadTrainer, "trainSentiment", 2000, rated],
  ["reviews", loadTrainer, "extractLexicon", 2000, (count) => ({ reviews: rated(count) })],
];

const rows = [];
for (const [name, load, method, count, make] of CASES) {
  const measure = async (input) => {
    const handle = await load({ languages: ["en"] });
    return { seconds: (await once(() => handle[method](input))).seconds, bytes: lastMemory() };
  };
  await measure(make(count));
  const [small, large] = [await measure(make(count)), await measure(make(10 * count))];
  rows.push([
    method,
    `${count.toLocaleString("en")} ${name}`,
    time(small.seconds),
    time(large.seconds),
    times(large.seconds / small.seconds),
    megabytes(small.bytes),
    megabytes(large.bytes),
  ]);
}
table("Tenfold inputs, in Node", ["Operation", "Input", "Time", "Tenfold", "Growth", "Wasm memory", "Tenfold"], rows);
