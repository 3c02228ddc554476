// The entry "opinio/worker": the same API, in a thread of its own for each load.

import type { Analyzer, AnalyzerOptions } from "./analyzer.js";
import type { Classifier, ClassifierOptions } from "./classifier.js";
import type { LoadOptions, LoadSettings } from "./packs.js";
import { analyzerOptions, classifierOptions, trainerOptions } from "./signatures.js";
import { builtIn, read } from "./source.js";
import type { Trainer } from "./trainer.js";
import { Connection, type Remote, type Start } from "./worker/connection.js";
import { type Async, analyzerIn, classifierIn, trainerIn } from "./worker/handles.js";
import { LOADER } from "./worker/protocol.js";

export { OpinioError } from "./error.js";
export type * from "./types.js";
export type { Async };

const start: Start = (receive, fail) => {
  const threads = builtIn<typeof import("node:worker_threads")>("node:worker_threads");
  if (threads) {
    // The program's own flags, such as --eval, are not meant for this script.
    const worker = new threads.Worker(`${import.meta.dirname}/worker/thread.js`, { execArgv: [] });
    worker.on("message", receive).on("error", fail);
    return {
      post: (requests) => worker.postMessage(requests),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("./worker/thread.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = (event) => fail(event.message ?? "its script did not load");
  return { post: (requests) => worker.postMessage(requests), setBusy() {}, end: () => worker.terminate() };
};

/** Own files are read on this side, where relative URLs and responses mean something. */
async function open(noun: string, settings: LoadSettings): Promise<Remote> {
  const [packs, wasm] = await Promise.all([
    Promise.all(settings.packs?.map(read) ?? []),
    settings.wasm && ("module" in settings.wasm ? settings.wasm : read(settings.wasm)),
  ]);
  return new Connection(start).open(noun, LOADER, noun, [{ ...settings, packs, wasm }]);
}

/** Loads a classifier in a worker. */
export async function loadClassifier(options?: ClassifierOptions): Promise<Async<Classifier>> {
  return classifierIn(await open("classifier", classifierOptions(options)));
}

/** Loads an analyzer in a worker. `translate` runs on the calling thread. */
export async function loadAnalyzer(options?: AnalyzerOptions): Promise<Async<Analyzer>> {
  const { translate, ...settings } = analyzerOptions(options);
  return analyzerIn(await open("analyzer", settings), translate);
}

/** Loads a trainer in a worker. */
export async function loadTrainer(options?: LoadOptions): Promise<Async<Trainer>> {
  return trainerIn(await open("trainer", trainerOptions(options)));
}
