// How a long job reports, and lets the worker hear that it is no longer wanted.

/** What a job is doing, and the share of it that is done if that is known. */
export interface Progress {
  stage: string;
  fraction?: number;
}

export type OnProgress = (progress: Progress) => void;

/** What a text costs beside its characters. */
const OVERHEAD = 50;

/** Cuts items into runs of about `size` characters. */
export function runs<T>(items: T[], textOf: (item: T) => string, size: number): T[][] {
  const found: T[][] = [];
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let held = 0; end < items.length && held < size; end++) held += textOf(items[end] as T).length + OVERHEAD;
    found.push(items.slice(start, end));
  }
  return found;
}

const running = new Map<string, AbortController>();

/** Stops the running job of a kind. */
export function cancel(kind: string): void {
  running.get(kind)?.abort();
}

/** The signal for a new job, which takes the place of the running one of its kind. */
export function begin(kind: string): AbortSignal {
  cancel(kind);
  const controller = new AbortController();
  running.set(kind, controller);
  return controller.signal;
}

/** Lets waiting messages in, and throws if one of them has stopped the job. A timer would be slower. */
export async function pause(signal?: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(0);
  });
  port1.close();
  signal?.throwIfAborted();
}
