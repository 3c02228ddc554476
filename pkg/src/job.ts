// Runs a long job in short steps, so that the thread stays responsive and can hear a cancellation.

import type { Rust } from "../wasm/trainer.js";
import { guard } from "./error.js";

export type Progress = Rust.Progress;

/** The options of any long job. */
export interface JobOptions {
  /** Called as the job goes on: first with a fraction of 0, and last with 1. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Cancels the job, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** How long the thread works before it lets other tasks run. */
const SLICE_MILLISECONDS = 20;

/** Waits for the next task. A timer would be slowed to one a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export async function run(task: Rust.Task, { onProgress, signal }: JobOptions): Promise<unknown> {
  let progress: Progress = { stage: "starting", fraction: 0 };
  for (;;) {
    onProgress?.(progress);
    await nextTask();
    signal?.throwIfAborted();
    const pauseAt = performance.now() + SLICE_MILLISECONDS;
    do {
      const outcome = guard(() => task.step());
      if ("result" in outcome) {
        onProgress?.({ stage: "done", fraction: 1 });
        return outcome.result;
      }
      progress = outcome.progress;
    } while (performance.now() < pauseAt);
  }
}
