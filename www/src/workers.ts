// The page's three workers.

import { Connection } from "./connection.js";
import { pack } from "./state.js";
import type { FileServices } from "./worker/file.js";
import type { JobServices } from "./worker/jobs.js";
import type { TextServices } from "./worker/text.js";

/** Judges one text at a time, as it is typed. */
export const textWorker = new Connection<TextServices>("text");
/** Holds the open file: its verdicts, its themes and its rows. */
export const fileWorker = new Connection<FileServices>("file");
/** Does the long jobs that would hold the other two up: catalogs and training. */
export const jobWorker = new Connection<JobServices>("jobs");

// This is the first watcher, so a view that asks again is answered by the new model.
pack.watch((used) => {
  for (const worker of [textWorker, fileWorker, jobWorker] as Connection<Pick<TextServices, "usePack">>[]) {
    worker.greet("usePack", used?.bytes ?? null);
  }
});
