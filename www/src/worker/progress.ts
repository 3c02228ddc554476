// How a long job reports, and lets the worker hear that it is no longer wanted.

/** What a job is doing, and the share of it that is done if that is known. */
export interface Progress {
  stage: string;
  fraction?: number;
}

export type Report = (progress: Progress) => void;

/** Cuts items into runs of about `size` characters, and reports before each. */
export function* runs<T>(items: T[], length: (item: T) => number, size: number, stage: string, report: Report) {
  for (let start = 0, end = 0; start < items.length; start = end) {
    report({ stage, fraction: start / items.length });
    for (let held = 0; end < items.length && held < size; end++) held += length(items[end] as T);
    yield items.slice(start, end);
  }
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

/** Lets waiting messages in, and throws if one of them has stopped the job. */
export async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  signal.throwIfAborted();
}
