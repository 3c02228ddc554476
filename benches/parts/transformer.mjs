// opinio's default classifier beside DistilBERT SST-2, with weights of eight bits, in transformers.js.

import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.mjs";
import { launch } from "../../tests/support/browser.mjs";
import { path } from "../../tests/support/files.mjs";
import { CLASSIFIERS, DISTILBERT, MODELS, timeTexts } from "../classifiers.mjs";
import { sample, spread, texts } from "../corpora.mjs";
import { python } from "../programs.mjs";
import { megabytes, percent, table, time, times } from "../report.mjs";
import { signAccuracy } from "../sign-accuracy.mjs";

const SAMPLES = ["en-short", "en-unseen"];
// DistilBERT would take minutes over the whole samples.
const TIMED = 30;
const JUDGED_A_FILE = 150;
const LOADS = 3;

const folder = `${MODELS}/${DISTILBERT}`;
if (!existsSync(path(folder, "onnx/model_quantized.onnx"))) {
  python("export", { model: "distilbert/distilbert-base-uncased-finetuned-sst-2-english", folder }, "onnx");
}

/** Texts of every length, from the shortest to the longest, whose mean is near that of all. */
function typical(all) {
  const sorted = all.toSorted((a, b) => a.length - b.length);
  return spread(sorted.slice(Math.floor(sorted.length / TIMED / 2)), TIMED);
}

const timed = SAMPLES.map((name) => typical(texts(sample(name))));
const judged = SAMPLES.map((name) => sample(name).map((file) => spread(file, JUDGED_A_FILE)));

async function inNode(system) {
  const score = await CLASSIFIERS[system]();
  const accuracies = [];
  for (const files of judged) accuracies.push(await signAccuracy(files, score));
  return { accuracies, calls: await timeTexts(score, timed) };
}

/** In the page: the seconds from the import to the first verdict. */
async function load(system, text) {
  const { CLASSIFIERS } = await import("./benches/classifiers.mjs");
  const start = performance.now();
  window.score = await CLASSIFIERS[system]();
  await window.score(text);
  return (performance.now() - start) / 1000;
}

async function inBrowser(system) {
  const imports = {
    "@huggingface/transformers": "./benches/node_modules/@huggingface/transformers/dist/transformers.min.js",
  };
  const pages = { "index.html": `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>` };
  // Isolation gives the page a fine clock.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const [server, browser] = [await serve(path(), { headers, pages }), await launch()];
  try {
    const page = await browser.newPage();
    await page.setCacheEnabled(false);
    const loads = [];
    while (loads.length < LOADS) {
      await page.goto(server.url);
      loads.push(await page.evaluate(load, system, timed[0][0]));
    }
    const calls = await page.evaluate(
      async (timed) => (await import("./benches/classifiers.mjs")).timeTexts(window.score, timed),
      timed,
    );
    const files = [...new Set(server.requests)].filter((file) => /^\/(pkg|target|benches\/node_modules)\//.test(file));
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path(file))).length, 0);
    return { bytes, load: loads.sort((a, b) => a - b)[LOADS >> 1], calls };
  } finally {
    await browser.close();
    await server.close();
  }
}

const systems = [];
for (const name of Object.keys(CLASSIFIERS)) systems.push({ node: await inNode(name), browser: await inBrowser(name) });

function cost(measure, print, figureOf) {
  const [ours, theirs] = systems.map(figureOf);
  return [measure, print(ours), print(theirs), times(theirs / ours)];
}

const inputs = ["A short text", "A review"].map(
  (name, at) => `${name} of ${Math.round(Buffer.byteLength(timed[at].join("")) / TIMED)} B`,
);
table(
  "Beside DistilBERT SST-2 (int8) in transformers.js, on one thread",
  ["Measure", ...Object.keys(CLASSIFIERS), "Ratio"],
  [
    cost("Download with the runtime, gzipped", megabytes, ({ browser }) => browser.bytes),
    cost(`First verdict in Chromium from a local server, the median of ${LOADS}`, time, ({ browser }) => browser.load),
    ...inputs.map((input, at) => cost(`${input} in Chromium`, time, ({ browser }) => browser.calls[at])),
    ...inputs.map((input, at) =>
      cost(`${input} in Node, where the peer is native`, time, ({ node }) => node.calls[at]),
    ),
    ...SAMPLES.map((name, at) => [
      `Sign accuracy on ${name}, ${JUDGED_A_FILE} texts from all over each file`,
      ...systems.map(({ node }) => percent(node.accuracies[at])),
    ]),
  ],
);
