// Large batches on all cores through the worker, against the same calls on one thread.

import * as direct from "../../pkg/dist/index.js";
import * as worker from "../../pkg/dist/worker.js";
import { inChromium } from "../chromium.mjs";
import { sample, shopReviews, spread, texts } from "../corpora.mjs";
import { timeBatches } from "../operations.mjs";
import { table, time, times } from "../report.mjs";

const reviews = shopReviews(100_000);
const half = reviews.filter((_, index) => index % 2 === 0);
const jobs = [
  { method: "classifyAll", name: "reviews", input: reviews },
  { method: "classifyAll", name: "short texts", input: spread(texts(sample("en-short")), 100_000) },
  { method: "summarize", name: "reviews", input: half },
  { method: "index", name: "reviews", input: half.map((text, index) => ({ id: String(index), text })) },
];

const node = await timeBatches(jobs, direct, worker);
const chromium = await inChromium((page) =>
  page.evaluate(
    async (jobs) =>
      (await import("./operations.js")).timeBatches(
        JSON.parse(jobs),
        await import("./dist/index.js"),
        await import("./dist/worker.js"),
      ),
    JSON.stringify(jobs),
  ),
);
const cells = ({ direct, first, worker }) => [time(direct), `${time(worker)} (${times(direct / worker)})`, time(first)];
table(
  "One thread, and all cores",
  ["Operation", "Input", "Node", "Its worker", "The first time", "Chromium", "Its worker", "The first time"],
  jobs.map(({ method, name, input }, index) => [
    method,
    `${input.length.toLocaleString("en")} ${name}`,
    ...cells(node[index]),
    ...cells(chromium[index]),
  ]),
);
