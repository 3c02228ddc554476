// A classifier's memory is small, and stays so.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { loadAnalyzer, loadClassifier } from "opinio";
import { path } from "../support/files.mjs";
import { lastMemory, memories } from "../support/memory.mjs";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

async function settle() {
  for (let round = 0; round < 3; round++) {
    await new Promise(setImmediate);
    collect();
  }
}

test("a loaded classifier takes under 16 MB, and a million calls add nothing", async () => {
  const classifier = await loadClassifier();
  const work = (calls) => {
    for (let call = 0; call < calls; call++) {
      const text = `Good, ${call} times`;
      if (call % 10 > 0) classifier.classify(text);
      else classifier.explain(text, { language: "en" });
      if (call % 1000 === 0) assert.throws(() => classifier.classifyAll([text, null]), TypeError);
    }
  };
  const used = async () => {
    await settle();
    return { wasm: lastMemory(), heap: process.memoryUsage().heapUsed };
  };
  work(20_000);
  const before = await used();
  work(1_000_000);
  const after = await used();
  assert.ok(before.wasm < 16e6, `${before.wasm} bytes`);
  assert.equal(after.wasm, before.wasm);
  assert.ok(after.heap - before.heap < 500_000, `the heap grew by ${after.heap - before.heap} bytes`);
});

test("a large job grows the memory in few steps, since V8 collects its garbage every few of them", async () => {
  const analyzer = await loadAnalyzer();
  const [catalog, sizes] = [analyzer.index([]), new Set()];
  for (let item = 0; item < 400; item++) {
    catalog.add([{ id: String(item), text: `${item} ${" ".repeat(100_000)}` }]);
    sizes.add(lastMemory());
  }
  assert.ok(lastMemory() > 40e6 && sizes.size < 20, `${sizes.size} steps to ${lastMemory()} bytes`);
});

test("the memory goes with dispose(), or with the handle", async () => {
  const first = memories.length;
  const kept = await loadClassifier();
  kept.classify("Good");
  kept.dispose();
  await loadClassifier().then((dropped) => dropped.classify("Good"));
  await settle();
  assert.deepEqual(
    memories.slice(first).map((memory) => memory.deref()),
    [undefined, undefined],
  );
  assert.deepEqual(kept.languages, ["en"]);
});

test("running out of memory is an error with a code, and the handle works on", () => {
  const script = `import { loadAnalyzer } from "opinio";
    const analyzer = await loadAnalyzer();
    for (let round = 0; round < 3; round++) {
      try {
        analyzer.analyze("Good. ".repeat(2_000_000));
      } catch (error) {
        console.log(error.code, analyzer.analyze("An awful kettle").label);
      }
    }`;
  // 1,000 pages are 65 MB.
  const flags = ["--wasm-max-mem-pages=1000", "--input-type=module", "--eval", script];
  assert.equal(
    execFileSync(process.execPath, flags, { cwd: path(), encoding: "utf8" }),
    "INTERNAL negative\n".repeat(3),
  );
});
