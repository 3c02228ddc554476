// What only the worker entry has: batches, and a thread with a life of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import * as direct from "opinio";
import { loadAnalyzer, loadClassifier, OpinioError } from "opinio/worker";
import { hardCases, path } from "../support/files.mjs";
import { GERMAN } from "../support/reviews.mjs";

const options = { languages: ["en", "ru"], words: { zorbly: -1 } };
const [local, remote] = await Promise.all([direct.loadClassifier(options), loadClassifier(options)]);
const cases = [...hardCases.map(({ text }) => text), GERMAN, "", "It is zorbly."];

test("a batch of many slices comes back whole and in order", async () => {
  const texts = Array.from({ length: 7001 }, (_, index) => cases[index % cases.length]);
  assert.deepEqual(await remote.classifyAll(texts), local.classifyAll(texts));
  assert.deepEqual(await remote.classifyAll([]), []);
  assert.deepEqual(remote.languages, ["en", "ru"]);
});

test("threads share large batches, with the results of one", async (context) => {
  const [one, many] = await Promise.all([direct.loadAnalyzer(), loadAnalyzer({ threads: 2 })]);
  await Promise.all([one.prepare(["Ужасный сервис"]), many.prepare(["Ужасный сервис"])]);
  const texts = Array.from({ length: 20_000 }, (_, index) => cases[index % cases.length]);
  const items = texts.map((text, index) => ({ id: `item ${index}`, text }));
  const posts = context.mock.method(Worker.prototype, "postMessage");
  assert.deepEqual(await many.summarize(texts), one.summarize(texts));
  assert.deepEqual(await (await many.index(items)).toBytes(), one.index(items).toBytes());
  assert.deepEqual(await many.classifyAll(texts), one.classifyAll(texts));
  const digests = [await many.digest(texts)];
  assert.deepEqual(one.summarize(texts, { digests }), one.summarize(texts));
  const workers = posts.mock.calls.filter((call) => call.arguments[0][0].method !== "analyzer");
  assert.equal(new Set(workers.map((call) => call.this)).size, 2);

  const huge = "a".repeat(2 ** 24 + 1);
  await assert.rejects(many.summarize(texts.with(9000, huge)), { code: "TOO_LARGE", message: /^\w+\[9000\]/ });
  await assert.rejects(many.index(items.with(9000, items[3])), { code: "DUPLICATE_ID", message: /items\[9000\]/ });
  await many.dispose();
});

test("calls of one tick travel in one message, and one failure spoils no other", async (context) => {
  const posts = context.mock.method(Worker.prototype, "postMessage");
  const texts = ["Good", "a".repeat(2 ** 24 + 1), "Плохо"];
  const [first, second, third] = await Promise.allSettled(texts.map((text) => remote.explain(text)));
  assert.equal(posts.mock.callCount(), 1);
  assert.deepEqual([first.value, third.value], [local.explain("Good"), local.explain("Плохо")]);
  assert.ok(second.reason instanceof OpinioError && second.reason.code === "TOO_LARGE");
});

test("an error names its index in the whole batch", async () => {
  const texts = Array(5000).fill("Good");
  await assert.rejects(remote.classifyAll(texts.with(4321, null)), {
    name: "TypeError",
    message: /^texts\[4321\] must be/,
  });
  await assert.rejects(remote.classifyAll(texts.with(4321, "a".repeat(2 ** 24 + 1))), {
    code: "TOO_LARGE",
    message: /^texts\[4321\]/,
  });
});

test("a failure to load keeps its class, code and file name", async () => {
  await assert.rejects(loadClassifier({ packs: [path("package.json")] }), {
    code: "BAD_PACK",
    message: /package\.json/,
  });
  await assert.rejects(loadClassifier({ words: { good: 5 } }), TypeError);
});

test("dispose rejects the calls that are still out", async () => {
  const classifier = await loadClassifier();
  const verdict = classifier.classify("Good");
  await Promise.all([assert.rejects(verdict, { code: "DISPOSED" }), classifier.dispose()]);
});

test("a program waits for its answer, and then exits with no dispose", () => {
  const script = `import { loadClassifier } from "opinio/worker";
    loadClassifier().then((classifier) => classifier.classify("Awful")).then(({ label }) => console.log(label));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: path(),
    encoding: "utf8",
    timeout: 120_000,
  });
  assert.equal(output, "negative\n");
});
