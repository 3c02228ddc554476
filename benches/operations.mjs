// Times each operation on texts, and its peer, in Node or in the browser.

import Sentiment from "sentiment";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { best, once } from "./time.mjs";

const sentiment = new Sentiment();
const wink = winkNLP(model, ["sbd", "negation", "sentiment", "pos"]);

const PEERS = {
  sentiment: (text) => sentiment.analyze(text),
  "wink-nlp": (text) => wink.readDoc(text).out(wink.its.sentiment),
};

/** `each` takes one text and `all` the whole batch. */
export const OPERATIONS = {
  classify: { each: ({ classifier }, text) => classifier.classify(text), peer: "sentiment" },
  classifyFast: { each: ({ fast }, text) => fast.classify(text), peer: "sentiment" },
  explain: { each: ({ classifier }, text) => classifier.explain(text), peer: "sentiment" },
  analyze: { each: ({ analyzer }, text) => analyzer.analyze(text), peer: "wink-nlp" },
  metaClassify: { each: ({ paper }, text) => paper.classify(text), peer: "wink-nlp" },
  analyzePage: { each: ({ analyzer }, html) => analyzer.analyze({ html }) },
  classifyAll: { all: ({ classifier }, texts) => classifier.classifyAll(texts), peer: "sentiment" },
  summarize: { all: ({ analyzer }, texts) => analyzer.summarize(texts), peer: "wink-nlp" },
};

async function load(entry) {
  const languages = ["en", "ru"];
  return {
    classifier: await entry.loadClassifier({ languages: [...languages, "de"] }),
    fast: await entry.loadClassifier({ languages, model: "fast" }),
    analyzer: await entry.loadAnalyzer({ languages }),
    paper: await entry.loadAnalyzer({ languages, method: "meta-features" }),
  };
}

/** The seconds of each job: directly, through the worker with all its calls sent at once, and by the peer. */
export async function timeJobs(jobs, directEntry, workerEntry) {
  const [direct, worker, figures] = [await load(directEntry), await load(workerEntry), []];
  const loop = (texts, call) => () => {
    for (const text of texts) call(text);
  };
  for (const { operation, texts, language, english = language === "en" && texts } of jobs) {
    const { each, all, peer } = OPERATIONS[operation];
    figures.push({
      direct: await best(all ? () => all(direct, texts) : loop(texts, (text) => each(direct, text))),
      worker: await best(() => (all ? all(worker, texts) : Promise.all(texts.map((text) => each(worker, text))))),
      // The peers read only English, so for another language they get English of equal length.
      peer: peer && english ? await best(loop(english, PEERS[peer])) : null,
    });
  }
  return figures;
}

/** The seconds of each batch: directly, through a worker that must start its threads, and through one that has them. */
export async function timeBatches(jobs, directEntry, workerEntry) {
  const figures = [];
  for (const { method, input } of jobs) {
    const loader = method === "classifyAll" ? "loadClassifier" : "loadAnalyzer";
    const [direct, worker] = [await directEntry[loader](), await workerEntry[loader]()];
    const on = (handle) => async () => (await handle[method](input)).dispose?.();
    figures.push({
      direct: await best(on(direct)),
      first: (await once(on(worker))).seconds,
      worker: await best(on(worker)),
    });
    await Promise.all([direct.dispose(), worker.dispose()]);
  }
  return figures;
}
