// Tagging a large CSV file with the command, and reading one in wasm.

import { appendFileSync, readFileSync, statSync } from "node:fs";
import { loadTrainer } from "../../pkg/dist/train.js";
import { corpus, shopReviews, spread, texts } from "../corpora.mjs";
import { command, opinio, scratch } from "../programs.mjs";
import { megabytes, table, time, times } from "../report.mjs";
import { once } from "../time.mjs";

function csv(name, reviews, copies) {
  const file = scratch(name, "id,review\n");
  for (let copy = 0; copy < copies; copy++) {
    appendFileSync(
      file,
      reviews.map((text, index) => `${copy * reviews.length + index},"${text.replaceAll('"', '""')}"\n`).join(""),
    );
  }
  return { file, name: `${(copies * reviews.length).toLocaleString("en")} rows, ${megabytes(statSync(file).size)}` };
}

const reviews = shopReviews(100_000);
const [small, large] = [csv("small.csv", reviews, 1), csv("large.csv", reviews, 10)];
const russian = csv("russian.csv", spread(texts(corpus("ru/reviews/phones")), 100_000), 1);
const tag = ({ file }) => opinio(["tag", file, "-o", scratch("tagged.csv")]);
const row = ({ seconds, bytes }) => [time(seconds), megabytes(bytes)];

const peer = command(process.execPath, ["benches/tag-with-sentiment.mjs", large.file, scratch("tagged.csv")]);
const ours = tag(large);
const [trainer, bytes] = [await loadTrainer(), readFileSync(small.file)];
table(
  "CSV files",
  ["Input", "System", "Time", "Peak memory", "Against the peer"],
  [
    [large.name, "opinio tag", ...row(ours), times(peer.seconds / ours.seconds)],
    ["", "sentiment with csv-parse", ...row(peer)],
    [small.name, "opinio tag", ...row(tag(small))],
    ["", "readTable", time((await once(() => trainer.readTable(bytes))).seconds)],
    [`${russian.name}, Russian`, "opinio tag", ...row(tag(russian))],
  ],
);
