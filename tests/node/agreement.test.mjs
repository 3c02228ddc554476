// Native code and wasm give the same results, to the last bit. `cargo test` builds the native side.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { loadAnalyzer } from "opinio";
import { loadTrainer } from "opinio/train";
import { hardCases, jsonLines, path } from "../support/files.mjs";
import { GERMAN, ITEMS, reviews } from "../support/reviews.mjs";

const folder = mkdtempSync(join(tmpdir(), "opinio-"));
after(() => rmSync(folder, { recursive: true }));

function native(program, args, input) {
  const file = resolve(path(), process.env.CARGO_TARGET_DIR ?? "target", "debug", program);
  return execFileSync(file, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** The file that a subcommand writes from some records. */
function output(subcommand, records) {
  writeFileSync(join(folder, "in.jsonl"), records.map((record) => JSON.stringify(record)).join("\n"));
  native("opinio", [subcommand, "in.jsonl", "-o", subcommand]);
  return readFileSync(join(folder, subcommand));
}

/** Seeded jumbles of the hard cases' words and of awkward characters. */
function jumbles(count) {
  const pieces = [
    ...hardCases.flatMap(({ text }) => text.split(/(?= )/)),
    ..."😀👎🏽\u200d\u0301\0\n\t’İßё中".repeat(30),
    "<br>",
    "&amp;",
  ];
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
  return Array.from({ length: count }, () =>
    Array.from({ length: below(60) }, () => pieces[below(pieces.length)]).join(""),
  );
}

const cases = hardCases.map(({ text }) => text);
const golden = [...cases, cases.join(" "), GERMAN, "", ...jumbles(300)];

for (const method of ["default", "meta-features"]) {
  test(`the golden set has the same analyses by the ${method} method`, async () => {
    const analyzer = await loadAnalyzer({ languages: ["en", "ru"], method });
    const expected = jsonLines(
      native("examples/analyze", [method], golden.map((text) => JSON.stringify(text)).join("\n")),
    );
    assert.equal(expected.length, golden.length);
    for (const [index, text] of golden.entries()) assert.deepEqual(analyzer.analyze(text), expected[index]);
  });
}

test("the same examples train the same pack", async () => {
  const examples = reviews(200, ["zorbly", "good"], ["quaxed", "poor"]).map(({ text, rating }) => ({
    text,
    label: rating > 3 ? "positive" : "negative",
  }));
  const { pack } = await (await loadTrainer()).trainSentiment(examples);
  assert.ok(output("train", examples).equals(pack));
});

test("a catalog built by the command gives the same recommendations", async () => {
  const analyzer = await loadAnalyzer();
  const context = [{ text: "battery life is not great" }];
  const expected = analyzer.index(ITEMS).recommend(context, { sentiment: "any" });
  assert.deepEqual(analyzer.openCatalog(output("index", ITEMS)).recommend(context, { sentiment: "any" }), expected);
  assert.ok(expected.length > 1);
});
