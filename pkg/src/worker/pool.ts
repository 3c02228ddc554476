// Shares a large batch between a handle's own thread and twins of it, which live while they are needed.

import { builtIn } from "../source.js";
import { SLICE_LENGTH, type Slice, slicesOf } from "../texts.js";
import type { Remote } from "./connection.js";

/** Each thread holds all of the models, so more would cost more memory than they save time. */
const MOST_THREADS = 8;
const IDLE_MILLISECONDS = 20_000;

function cores(): number {
  return (
    globalThis.navigator?.hardwareConcurrency ??
    builtIn<typeof import("node:os")>("node:os")?.availableParallelism() ??
    1
  );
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
   * with the error of the earliest slice, as one thread would. `grain` characters of text repay the
   * start of a thread. Call it within `inTurn`.
   */
  async map<T>(lengths: number[], grain: number, work: (remote: Remote, slice: Slice) => Promise<T>): Promise<T[]> {
    const slices = slicesOf(lengths);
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
    const threads = Math.min(this.#threads, Math.ceil((slices.length * SLICE_LENGTH) / grain));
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
