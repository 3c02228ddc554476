// The asynchronous twin of each handle. Arguments are checked here, where a wrong one can be
// named, and only plain copies are sent.

import type { Analyzer } from "../analyzer.js";
import type { Catalog } from "../catalog.js";
import * as check from "../check.js";
import type { Classifier } from "../classifier.js";
import { collectTranslated, type Translate } from "../collect.js";
import { OpinioError } from "../error.js";
import { Reader } from "../record.js";
import * as signatures from "../signatures.js";
import type { Trainer } from "../trainer.js";
import type { Verdict } from "../verdict.js";
import type { Remote } from "./connection.js";

/** A handle in a worker: the same methods, each returning a promise. */
export type Async<Handle> = {
  [Key in keyof Handle]: Handle[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result extends Catalog ? Async<Catalog> : Awaited<Result>>
    : Handle[Key];
};

// A slice of a batch is sent or read in a few milliseconds.
const SLICE_TEXTS = 2000;
const SLICE_UNITS = 1 << 20;

async function classifyAll(remote: Remote, texts: string[], language: string | undefined): Promise<Verdict[]> {
  let sent = 0;
  function sendSlice(): Promise<Float64Array> {
    const first = sent;
    for (let units = 0; sent < texts.length && sent - first < SLICE_TEXTS && units < SLICE_UNITS; sent++) {
      units += (texts[sent] as string).length;
    }
    return remote.call("classifyRecords", [texts.slice(first, sent), language, first]);
  }
  const verdicts: Verdict[] = [];
  // With one slice always sent ahead, the worker never waits for this thread.
  for (let slice: Promise<Float64Array> | undefined = sendSlice(); slice; ) {
    const next: Promise<Float64Array> | undefined = sent < texts.length ? sendSlice() : undefined;
    next?.catch(() => {});
    const reader = new Reader(await slice);
    while (reader.at < reader.numbers.length) verdicts.push(reader.verdict());
    slice = next;
  }
  return verdicts;
}

export function classifierIn(remote: Remote): Async<Classifier> {
  const { classifyOptions } = signatures;
  const byText = (text: unknown, options: unknown) =>
    options === undefined ? [check.string(text, "text")] : [check.string(text, "text"), classifyOptions(options)];
  return {
    languages: remote.languages,
    classify: async (text, options) => remote.call("classify", byText(text, options)),
    explain: async (text, options) => remote.call("explain", byText(text, options)),
    classifyAll: async (texts, options) =>
      classifyAll(remote, signatures.strings(texts, "texts"), classifyOptions(options).language),
    dispose: async () => remote.dispose(),
  };
}

function catalogIn(remote: Remote): Async<Catalog> {
  return {
    size: async () => remote.call("size", []),
    add: async (items) => remote.call("add", [signatures.items(items, "items")]),
    remove: async (ids) => remote.call("remove", [signatures.strings(ids, "ids")]),
    recommend: async (context, options) =>
      remote.call("recommend", [signatures.context(context, "context"), signatures.recommendOptions(options)]),
    toBytes: async () => remote.call("toBytes", []),
    dispose: async () => remote.dispose(),
  };
}

export function analyzerIn(remote: Remote, translate: Translate | undefined): Async<Analyzer> {
  const open = (method: string, args: unknown[]) => remote.open("catalog", method, args).then(catalogIn);
  return {
    ...classifierIn(remote),
    analyze: async (input, options) =>
      remote.call("analyze", [signatures.input(input), signatures.analyzeOptions(options)]),
    collect: async (input) =>
      collectTranslated(signatures.input(input), (checked) => remote.call("collect", [checked]), translate),
    summarize: async (texts) => remote.call("summarize", [signatures.strings(texts, "texts")]),
    metaFeatures: async (text) => remote.call("metaFeatures", [check.string(text, "text")]),
    index: async (items, options) =>
      open("index", [signatures.items(items, "items"), signatures.indexOptions(options)]),
    openCatalog: async (bytes) => open("openCatalog", [check.bytes(bytes, "bytes")]),
    // The wasm is in the worker, which has no document.
    async currentPage() {
      if (!globalThis.document) throw new OpinioError("IO", "there is no document here");
      return { html: document.documentElement.outerHTML, url: document.URL };
    },
  };
}

export function trainerIn(remote: Remote): Async<Trainer> {
  return {
    readTable: async (bytes, options) =>
      remote.call("readTable", [check.bytes(bytes, "bytes"), signatures.readOptions(options)]),
    readExamples: async (table, options) =>
      remote.call("readExamples", [signatures.table(table, "table"), signatures.readOptions(options)]),
    writeCsv: async (table) => remote.call("writeCsv", [signatures.sheet(table, "table")]),
    async trainSentiment(examples, options) {
      const checked = signatures.examples(examples, "examples");
      const { onProgress, signal, ...settings } = signatures.trainOptions(options);
      return remote.call("trainSentiment", [checked, settings], { onProgress, signal });
    },
    async extractLexicon(options) {
      const { onProgress, signal, ...settings } = signatures.extractOptions(options);
      return remote.call("extractLexicon", [settings], { onProgress, signal });
    },
    mergeLexicons: async (lexicons) => remote.call("mergeLexicons", [signatures.lexicons(lexicons, "lexicons")]),
    dispose: async () => remote.dispose(),
  };
}
