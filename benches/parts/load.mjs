// What a user waits for before the first verdict.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { path } from "../../tests/support/files.mjs";
import { inChromium } from "../chromium.mjs";
import { command } from "../programs.mjs";
import { megabytes, table, time, times } from "../report.mjs";

const SYSTEMS = [
  "classifier, from bytes in hand",
  "classifier, with its import and files",
  "analyzer, with its import and files",
  "wink-nlp",
];
const figures = SYSTEMS.map((system) => {
  const start = () =>
    JSON.parse(command(process.execPath, ["--expose-gc", "benches/first-verdict.cjs", system]).stdout);
  return Array.from({ length: 7 }, start).toSorted((a, b) => a.seconds - b.seconds)[3];
});
table(
  "First verdict in a fresh Node process, the median of seven",
  ["System", "Time", "Against wink-nlp", "Heap and wasm memory"],
  figures.map(({ seconds, bytes }, index) => [
    SYSTEMS[index],
    time(seconds),
    times(figures.at(-1).seconds / seconds),
    megabytes(bytes),
  ]),
);

const LOADS = [
  ["index", "loadClassifier", ["en"]],
  ["index", "loadClassifier", ["en"], "fast"],
  ["index", "loadClassifier", ["en", "de"]],
  ["index", "loadClassifier", ["en", "ru"]],
  ["index", "loadAnalyzer", ["en"]],
  ["index", "loadAnalyzer", ["en", "de"]],
  ["train", "loadTrainer", []],
];
const rows = await inChromium(async (page, requests) => {
  const rows = [];
  await page.setCacheEnabled(false);
  for (const load of LOADS) {
    await page.reload();
    requests.length = 0;
    await page.evaluate(
      async ([entry, loader, languages, model]) =>
        void (await (await import(`./dist/${entry}.js`))[loader]({ languages, ...(model && { model }) })),
      load,
    );
    const kilobytes = (pattern) => {
      const files = requests.filter((file) => pattern.test(file)).map((file) => readFileSync(path("pkg", file)));
      return `${Math.round(files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000)} KB`;
    };
    rows.push([
      load[1],
      load.slice(2).flat().join(", "),
      ...[/\.js$/, /\.wasm$/, /\.pack$/, /\.(js|wasm|pack)$/].map(kilobytes),
    ]);
  }
  return rows;
});
table("Download as plain modules, gzipped", ["Loader", "Languages", "JS", "wasm", "Packs", "All"], rows);
