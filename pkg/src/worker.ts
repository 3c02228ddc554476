// The entry "opinio/worker": the same API, in threads of its own for each load.

import { builtIn } from "./source.js";
import { type Loaders, loadersOn } from "./worker/loaders.js";
import { nodeThread } from "./worker/node-thread.js";

export { OpinioError } from "./error.js";
export type * from "./types.js";
export type { Async } from "./worker/handles.js";
export type { WorkerOptions } from "./worker/loaders.js";

const loaders = loadersOn((receive, fail) => {
  const threads = builtIn<typeof import("node:worker_threads")>("node:worker_threads");
  if (threads) {
    // The program's own flags, such as --eval, are not meant for this script.
    return nodeThread(new threads.Worker(`${import.meta.dirname}/worker/thread.js`, { execArgv: [] }), receive, fail);
  }
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("./worker/thread.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = (event) => fail(event.message ?? "its script did not load");
  return { post: (requests) => worker.postMessage(requests), setBusy() {}, end: () => worker.terminate() };
});

/** Loads a classifier in a worker. */
export const loadClassifier: Loaders["loadClassifier"] = loaders.loadClassifier;
/** Loads an analyzer in a worker. `translate` runs on the calling thread. */
export const loadAnalyzer: Loaders["loadAnalyzer"] = loaders.loadAnalyzer;
/** Loads a trainer in a worker. */
export const loadTrainer: Loaders["loadTrainer"] = loaders.loadTrainer;
