// Every operation on texts, through Node, Chromium, the worker and Rust.

import * as direct from "../../pkg/dist/index.js";
import * as worker from "../../pkg/dist/worker.js";
import { inChromium } from "../chromium.mjs";
import { corpus, pages, sample, spread, texts } from "../corpora.mjs";
import { OPERATIONS, timeJobs } from "../operations.mjs";
import { rust } from "../programs.mjs";
import { round, table, time, times } from "../report.mjs";

const SOURCES = {
  en: {
    short: texts(sample("en-short")),
    review: texts(sample("en-unseen")),
    batch: texts(corpus("en/yelp/businesses")),
  },
  ru: {
    short: texts(corpus("ru/reviews/apps")),
    review: texts(sample("ru-unseen")),
    batch: texts(corpus("ru/sentirueval2015/cars-train")),
  },
};

const jobs = Object.entries(SOURCES).flatMap(([language, { short, review, batch }]) => {
  const long = [0, 1].map((half) => review.slice(half * 100, half * 100 + 100).join("\n"));
  const inputs = { "short text": spread(short, 1000), review: spread(review, 200), "long text": long };
  const single = ["classify", "classifyFast", "explain", "analyze", "metaClassify"].flatMap((operation) =>
    Object.entries(inputs).map(([input, texts]) => ({ language, operation, input, texts })),
  );
  return [
    ...single,
    { language, operation: "classifyAll", input: "batch of short texts", texts: spread(short, 10_000) },
    { language, operation: "classifyAll", input: "batch of reviews", texts: spread(batch, 5000) },
    { language, operation: "summarize", input: "batch of reviews", texts: spread(batch, 500) },
  ];
});
jobs.push({ language: "en", operation: "analyzePage", input: "web page", texts: pages(10) });
const german = spread(texts(sample("de-")), 200);
const prose = SOURCES.en.review.join(" ");
const english = german.map(({ length }, index) => prose.slice(4000 * index, 4000 * index + length));
jobs.push({ language: "de", operation: "classify", input: "review", texts: german, english });

const node = await timeJobs(jobs, direct, worker);
const chromium = await inChromium((page) =>
  page.evaluate(
    async (jobs) =>
      (await import("./operations.js")).timeJobs(
        jobs,
        await import("./dist/index.js"),
        await import("./dist/worker.js"),
      ),
    jobs,
  ),
);
const native = rust(jobs);

const words = ({ texts }) => texts.join(" ").match(/[\p{L}\p{N}]+/gu).length;
for (const language of new Set(jobs.map((job) => job.language))) {
  const rows = jobs.flatMap((job, index) => {
    if (job.language !== language) return [];
    const each = (seconds) => time(seconds / job.texts.length);
    const beside = ({ direct, peer }) => each(direct) + (peer ? ` (${times(peer / direct)})` : "");
    const peer = node[index].peer ? `${OPERATIONS[job.operation].peer} ${each(node[index].peer)}` : "";
    const rate = job.input === "web page" ? "" : round(words(job) / node[index].direct / 1e6);
    const bytes = Math.round(Buffer.byteLength(job.texts.join("")) / job.texts.length);
    return [
      [
        job.operation,
        `${job.input}, ${bytes} B`,
        beside(node[index]),
        beside(chromium[index]),
        each(node[index].worker),
        each(chromium[index].worker),
        each(native[index]),
        rate,
        peer,
      ],
    ];
  });
  table(
    `Time for each text, and speed against the peer: ${language}`,
    [
      "Operation",
      "Input",
      "Node",
      "Chromium",
      "Node worker",
      "Chromium worker",
      "Rust",
      "Million words/s in Node",
      "Peer in Node",
    ],
    rows,
  );
}
