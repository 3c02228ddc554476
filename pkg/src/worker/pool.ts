// Shares a large batch between a handle's own thread and twins of it, which live while they are needed.

import { builtIn } from "../source.js";
import type { Remote } from "./connection.js";

/** A run of a batch: from `start` up to `end`. */
export interface Slice {
  start: number;
  end: number;
}

/** A job's cost in characters of text: how many make a slice, and how many repay the start of a thread. */
export interface Grain {
  slice: number;
  thread: number;
}

/** Each thread holds all of the models, so more would cost more memory than they save time. */
const MOST_THREADS = 8;
const IDLE_MILLISECONDS = 20_000;
/** What a text costs apart from its length, in characters. */
const TEXT_COST = 100;

function cores(): number {
  return (
    globalThis.navigator?.hardwareConcurrency ??
    builtIn<typeof import("node:os")>("node:os")?.availableParallelism() ??
    1
  );
}

function cut(lengths: number[], size: number): Slice[] {
  const slices: Slice[] = [];
  let [start, cost] = [0, 0];
  for (const [index, length] of lengths.entries()) {
    cost += length + TEXT_COST;
    if (cost < size && index + 1 < lengths.length) continue;
    slices.push({ start, end: index + 1 });
    [start, cost] = [index + 1, 0];
  }
  return slices;
}

export class Pool {
  readonly main: Remote;
  readonly #openTwin: (languages: string[]) => Promise<Remote>;
  readonly #threads: number;
  /** A twin that fails to start is left out, and the others do its share. */
  readonly #twins: Promise<Remote | undefined>[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Settles when the languages have stopped changing and no batch is being shared out. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(main: Remote, openTwin: (languages: string[]) => Promise<Remote>, threads?: number) {
    this.main = main;
    this.#openTwin = openTwin;
    this.#threads = threads ?? Math.min(cores(), MOST_THREADS);
  }

  /** Runs a task after those before it, so that no batch is judged partly with more languages. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(task);
    this.#turn = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  /** Takes note of the main thread's languages. Twins that lack one of them end. */
  setLanguages(languages: string[]): void {
    if (languages.length === this.main.languages.length) return;
    this.main.languages.splice(0, Infinity, ...languages);
    this.#endTwins();
  }

  /**
   * The results of `work` on consecutive slices of a batch, in order. After a failure, it rejects
   * with the error of the earliest slice, as one thread would. Call it within `inTurn`.
   */
  async map<T>(lengths: number[], grain: Grain, work: (remote: Remote, slice: Slice) => Promise<T>): Promise<T[]> {
    // An empty batch is one empty slice, so that a handle that was disposed of refuses it too.
    const slices = lengths.length > 0 ? cut(lengths, grain.slice) : [{ start: 0, end: 0 }];
    const results: Promise<T>[] = [];
    let hasFailed = false;
    const drain = async (remote: Remote | undefined) => {
      while (remote && !hasFailed && results.length < slices.length) {
        const result = (async () => work(remote, slices[results.length] as Slice))();
        results.push(result);
        await result.catch(() => {
          hasFailed = true;
        });
      }
    };
    // With one slice always sent ahead, a thread never waits for this one.
    const feed = (remote: Remote | undefined) => Promise.all([drain(remote), drain(remote)]);

    clearTimeout(this.#timer);
    const threads = Math.min(this.#threads, Math.ceil((slices.length * grain.slice) / grain.thread));
    while (this.#twins.length + 1 < threads) {
      this.#twins.push(this.#openTwin([...this.main.languages]).catch(() => undefined));
    }
    const fed = feed(this.main);
    for (const twin of this.#twins) twin.then(feed);
    try {
      await fed;
      const values: T[] = [];
      for (const result of results) values.push(await result);
      return values;
    } finally {
      if (this.#twins.length > 0) this.#endTwinsWhenIdle();
    }
  }

  dispose(): void {
    this.main.dispose();
    this.#endTwins();
  }

  #endTwinsWhenIdle(): void {
    this.#timer = setTimeout(() => this.#endTwins(), IDLE_MILLISECONDS);
    // The timer must not keep Node running.
    this.#timer.unref?.();
  }

  #endTwins(): void {
    clearTimeout(this.#timer);
    for (const twin of this.#twins.splice(0)) twin.then((remote) => remote?.dispose());
  }
}
