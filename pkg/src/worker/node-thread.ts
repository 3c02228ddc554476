// A worker of Node, Bun or Deno.

import type { Worker } from "node:worker_threads";
import type { Start, Thread } from "./connection.js";

export function nodeThread(worker: Worker, ...[receive, fail]: Parameters<Start>): Thread {
  worker.on("message", receive).on("error", fail);
  return {
    post: (requests) => worker.postMessage(requests),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
}
