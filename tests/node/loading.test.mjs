// Where packs and wasm come from, and what a failure to load them looks like.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { loadAnalyzer, loadClassifier } from "opinio";
import * as slimAnalyzer from "opinio/analyzer";
import analyzerEnglish from "opinio/analyzer/en";
import * as slim from "opinio/classifier";
import english from "opinio/classifier/en";
import russian from "opinio/classifier/ru";
import { serve } from "../../scripts/serve.mjs";
import { pack, path } from "../support/files.mjs";

const server = await serve(path("pkg"), { pages: { "fallback.pack": "<!doctype html><title>Home</title>" } });
after(server.close);

const fails = (options, code, message) =>
  assert.rejects(loadClassifier(options), { name: "OpinioError", code, message });

test("two loads started at once both work", async () => {
  const [english, russian] = await Promise.all([loadClassifier(), loadClassifier({ languages: ["ru-RU"] })]);
  assert.equal(english.classify("Awful service").label, "negative");
  assert.equal(russian.classify("Ужасный сервис").label, "negative");
  assert.deepEqual([english.languages, russian.languages], [["en"], ["ru"]]);
});

test("a pack may be bytes, a blob, a response, a URL or a path, and adds its language", async () => {
  const [bytes, file, url] = [
    pack("ru.sentiment"),
    path("pkg/packs/ru.sentiment.pack"),
    `${server.url}packs/ru.sentiment.pack`,
  ];
  const inside = Buffer.concat([Buffer.alloc(3), bytes, Buffer.alloc(3)]).subarray(3, -3);
  const sources = [
    inside,
    new Uint8Array(bytes).buffer,
    new Blob([bytes]),
    await fetch(url),
    url,
    new URL(url),
    file,
    pathToFileURL(file),
  ];
  for (const source of sources) {
    const classifier = await loadClassifier({ packs: [source] });
    assert.deepEqual(classifier.languages, ["en", "ru"]);
    assert.equal(classifier.classify("Ужасный сервис").label, "negative");
  }
});

test("the wasm may be bytes, a URL or a module", async () => {
  const bytes = readFileSync(path("pkg/wasm/classifier.wasm"));
  for (const wasm of [bytes, `${server.url}wasm/classifier.wasm`, await WebAssembly.compile(bytes)]) {
    assert.equal((await loadClassifier({ wasm })).classify("Awful service").label, "negative");
  }
});

test("a URL that answers 404, or with an HTML page, is named in the error", async () => {
  const [absent, page] = [`${server.url}absent.pack`, `${server.url}fallback.pack`];
  await fails({ packs: [absent] }, "IO", `could not read ${absent}: the server answered 404`);
  await fails({ packs: [await fetch(absent)] }, "IO", `could not read ${absent}: the server answered 404`);
  await fails({ packs: [page] }, "BAD_PACK", `${page}: this is not an opinio pack; it looks like an HTML page`);
  await fails({ packs: ["absent.pack"] }, "IO", /^could not read absent\.pack/);
  await fails({ wasm: page }, "BAD_WASM", new RegExp(`^${page} does not load`));
});

test("a damaged, truncated or newer pack gives a clear error", async () => {
  const changed = (at) => pack("en.sentiment").map((byte, index) => (index === at ? byte + 1 : byte));
  await fails({ packs: [pack("ru.sentiment"), changed(5000)] }, "BAD_PACK", /^packs\[1\]: .*checksum/);
  await fails({ packs: [changed(4)] }, "NEWER_FORMAT", /upgrade opinio/);
  for (const length of [0, 3, 11, 12, 5000]) {
    await fails({ packs: [pack("en.sentiment").subarray(0, length)] }, "BAD_PACK", /^packs\[0\]/);
  }
});

test("a language with no pack is refused, never skipped", async () => {
  await fails({ languages: ["en", "fi"] }, "MISSING_PACK", /"fi"/);
  await fails({ languages: [] }, "MISSING_PACK", /sentiment/);
});

test("a runtime without SIMD is told so, and the file is not blamed", async (context) => {
  context.mock.method(WebAssembly, "validate", () => false);
  context.mock.method(WebAssembly, "compile", () => Promise.reject(new WebAssembly.CompileError("invalid type")));
  await fails(
    { wasm: path("pkg/wasm/classifier.wasm") },
    "BAD_WASM",
    /^this browser .* lacks WebAssembly SIMD.*Safari 16/,
  );
});

test("the HTML reader is needed only for a page, and its absence spoils nothing else", async () => {
  const analyzer = await loadAnalyzer({ htmlWasm: "absent.wasm" });
  const page = { html: "<p>Awful service</p>" };
  const absent = { code: "IO", message: /could not read absent\.wasm/ };
  assert.throws(() => analyzer.analyze(page), absent);
  await assert.rejects(analyzer.prepare([page]), absent);
  assert.equal(analyzer.analyze("Awful service").label, "negative");
  const given = await loadAnalyzer({ htmlWasm: await fetch(`${server.url}wasm/html.wasm`) });
  assert.equal(given.analyze(page).text, "Awful service");
});

test("the entries for bundlers know only the languages that are bundled", async () => {
  const classifier = await slim.loadClassifier({ bundled: [english, russian], languages: ["en"] });
  await classifier.prepare(["Ужасный сервис", "Das Gerät ist nach zwei Wochen kaputt gegangen."]);
  assert.deepEqual(classifier.languages, ["en", "ru"]);
  await assert.rejects(slim.loadClassifier(), { name: "TypeError", message: /^bundled must be/ });
  const text = "The screen is gorgeous, but the battery is terrible.";
  const analyzer = await slimAnalyzer.loadAnalyzer({ bundled: [analyzerEnglish] });
  assert.deepEqual(analyzer.analyze(text), (await loadAnalyzer()).analyze(text));
});
