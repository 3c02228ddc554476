// A large batch through the worker in Chromium, and how long the page's own thread is held.

import { inChromium } from "../chromium.mjs";
import { shopReviews } from "../corpora.mjs";
import { table, time } from "../report.mjs";

const [seconds, held] = await inChromium((page) =>
  page.evaluate(async (distinct) => {
    const classifier = await (await import("./dist/worker.js")).loadClassifier();
    const texts = Array.from({ length: 100_000 }, (_, index) => distinct[index % distinct.length]);
    const start = performance.now();
    let [last, longest] = [start, 0];
    const tick = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick);
    await classifier.classifyAll(texts);
    tick();
    clearInterval(timer);
    return [(last - start) / 1000, longest / 1000];
  }, shopReviews(20_000)),
);
table(
  "classifyAll on 100,000 reviews, through the worker in Chromium",
  ["Time", "Longest wait of a timer on the page"],
  [[time(seconds), time(held)]],
);
