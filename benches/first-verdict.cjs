// In a fresh process: the seconds from loading a library's code to its first verdict, and the memory that this adds.

const { readFileSync } = require("node:fs");

const TEXT = "This kettle is excellent, and not too loud.";
const read = (file) => readFileSync(`${__dirname}/../pkg/${file}`);

// Each prepares what is already in hand, and gives the function that is timed.
const SYSTEMS = {
  "classifier, from bytes in hand"() {
    const options = { wasm: read("wasm/classifier.wasm"), packs: [read("packs/en.sentiment.pack")] };
    const { loadClassifier } = require("../pkg/dist/index.js");
    return async () => keep(await loadClassifier(options)).classify(TEXT);
  },
  "classifier, with its import and files": () => async () =>
    keep(await require("../pkg/dist/index.js").loadClassifier()).classify(TEXT),
  "analyzer, with its import and files": () => async () =>
    keep(await require("../pkg/dist/index.js").loadAnalyzer()).analyze(TEXT),
  "wink-nlp": () => () => keep(require("wink-nlp")(require("wink-eng-lite-web-model"))).readDoc(TEXT),
};

function keep(handle) {
  globalThis.kept = handle;
  return handle;
}

function memory() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function main() {
  const start = SYSTEMS[process.argv[2]]();
  const [before, began] = [memory(), performance.now()];
  await start();
  console.log(JSON.stringify({ seconds: (performance.now() - began) / 1000, bytes: memory() - before }));
}

main();
