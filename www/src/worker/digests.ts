// Reads a file's reviews for their themes, a run at a time, on all cores.

import type { Analyzer } from "opinio";
import { Connection } from "../connection.js";
import type { DigestServices } from "./digest.js";
import { ownPack } from "./models.js";
import { type OnProgress, pause } from "./progress.js";

/** Each helper holds an analyzer of its own. */
const MOST_HELPERS = 7;
/** A helper takes about as long to start as this many runs take to read. */
const RUNS_A_HELPER = 4;

interface Run {
  texts: string[];
  /** One text in each of the run's languages. */
  samples: string[];
  digest?: Uint8Array;
}

/** Helpers take runs as they are added. This worker joins them when it is asked for the result. */
export class Digests {
  onProgress: OnProgress = () => {};
  readonly #runs: Run[] = [];
  readonly #waiting: Run[] = [];
  readonly #helpers = new Set<Connection<DigestServices>>();
  readonly #idle: Connection<DigestServices>[] = [];
  readonly #busy = new Set<Promise<void>>();
  readonly #controller = new AbortController();
  #result: Promise<Uint8Array[]> | undefined;

  constructor(expectedRuns: number) {
    const count = Math.min(navigator.hardwareConcurrency - 1, Math.floor(expectedRuns / RUNS_A_HELPER), MOST_HELPERS);
    for (let started = 0; started < count; started++) {
      const helper = new Connection<DigestServices>("digest");
      helper.greet("usePack", ownPack());
      this.#helpers.add(helper);
      // Each has a second run waiting, for while this worker is too busy to hand one over.
      const enlist = () => {
        this.#idle.push(helper, helper);
        this.#handOut();
      };
      helper.call("load").then(enlist, () => helper.close());
    }
  }

  add(texts: string[], samples: string[]): void {
    const run = { texts, samples };
    this.#runs.push(run);
    this.#waiting.push(run);
    this.#handOut();
  }

  /** The digest of each run, once all are added. */
  all(model: Analyzer): Promise<Uint8Array[]> {
    this.#result ??= this.#finish(model);
    return this.#result;
  }

  stop(): void {
    this.#controller.abort();
    this.#dismiss();
  }

  #dismiss(): void {
    this.#idle.length = 0;
    for (const helper of this.#helpers) helper.close();
  }

  /** A helper that fails gives its run back and gets no other. */
  #handOut(): void {
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      const [helper, run] = [this.#idle.shift() as Connection<DigestServices>, this.#waiting.shift() as Run];
      const done = helper
        .call("digest", run.texts, run.samples)
        .then((digest) => {
          run.digest = digest;
          this.#idle.push(helper);
          this.#handOut();
        })
        .catch(() => void this.#waiting.push(run))
        .finally(() => this.#busy.delete(done));
      this.#busy.add(done);
    }
  }

  async #finish(model: Analyzer): Promise<Uint8Array[]> {
    try {
      while (this.#waiting.length > 0 || this.#busy.size > 0) {
        const fraction = 1 - (this.#waiting.length + this.#busy.size) / this.#runs.length;
        this.onProgress({ stage: "finding themes", fraction });
        const run = this.#waiting.shift();
        if (run) run.digest = model.digest(run.texts);
        else await Promise.race(this.#busy);
        await pause(this.#controller.signal);
      }
      return this.#runs.map((run) => run.digest as Uint8Array);
    } finally {
      this.#dismiss();
    }
  }
}
