// Reads all of a file's texts, a run at a time: a small file in this worker, and a large one on all cores.

import type { Analyzer, Verdict } from "opinio";
import { type Async, loadAnalyzer } from "opinio/worker";
import { ownPacks } from "./models.js";
import { type OnProgress, pause, runs } from "./progress.js";

/** How many characters this worker reads between two looks at the page's messages. */
const RUN = 200_000;
/** Threads take about as long to start as this many such runs take to read. */
const LEAST_RUNS_TO_SHARE = 4;
/** How many characters each thread reads between two reports of progress. */
const SHARED_RUN = 1_000_000;
/** Each thread holds all of the models. */
const MOST_THREADS = 8;

export class Batch {
  /** Whether a language that the texts need could not be downloaded. */
  lacksLanguage = false;
  readonly #controller = new AbortController();
  #digests: Promise<Uint8Array[]> | undefined;
  #onProgress: OnProgress = () => {};

  private constructor(
    private readonly model: Analyzer,
    private readonly runs: string[][],
    /** A twin of the model on all cores, until the texts are digested. */
    private threads?: Async<Analyzer>,
  ) {}

  static async of(model: Analyzer, texts: string[]): Promise<Batch> {
    const inRuns = (size: number) => runs(texts, (text) => text, size);
    const alone = new Batch(model, inRuns(RUN));
    const count = Math.min(navigator.hardwareConcurrency, MOST_THREADS);
    if (count < 2 || alone.runs.length < LEAST_RUNS_TO_SHARE) return alone;
    return loadAnalyzer({ languages: model.languages, packs: ownPacks(), threads: count }).then(
      (threads) => new Batch(model, inRuns(count * SHARED_RUN), threads),
      () => alone,
    );
  }

  /** The verdict on each text. The model gains the languages that they need. */
  async classify(onProgress: OnProgress): Promise<Verdict[]> {
    return (await this.#eachRun("tagging", onProgress, (texts) => this.#classify(texts))).flat();
  }

  /** What `summarize` needs of the texts. They are read once, and whoever asked last hears how that goes. */
  digests(onProgress: OnProgress): Promise<Uint8Array[]> {
    this.#onProgress = onProgress;
    const report: OnProgress = (progress) => this.#onProgress(progress);
    this.#digests ??= this.#eachRun("finding themes", report, (texts) => this.#reader.digest(texts)).finally(() =>
      this.#endThreads(),
    );
    // After a failure, the next call tries again, in this worker.
    this.#digests.catch(() => {
      this.#digests = undefined;
    });
    return this.#digests;
  }

  /** Ends the reading with an AbortError. */
  stop(): void {
    this.#controller.abort();
    this.#endThreads();
  }

  get #reader(): Analyzer | Async<Analyzer> {
    return this.threads ?? this.model;
  }

  /** Loading the languages of just the texts that got no verdict spares a pass over all the others. */
  async #classify(texts: string[]): Promise<Verdict[]> {
    const verdicts = await this.#reader.classifyAll(texts);
    const unknown = texts.filter((_, at) => verdicts[at]?.label === "unknown");
    const loaded = this.#reader.languages.length;
    try {
      await this.model.prepare(unknown);
      await this.threads?.prepare(unknown);
    } catch {
      this.lacksLanguage = true;
    }
    if (this.#reader.languages.length === loaded) return verdicts;
    const later = (await this.#reader.classifyAll(unknown)).values();
    return verdicts.map((verdict) => (verdict.label === "unknown" ? (later.next().value as Verdict) : verdict));
  }

  async #eachRun<T>(stage: string, onProgress: OnProgress, read: (texts: string[]) => T | Promise<T>): Promise<T[]> {
    const { signal } = this.#controller;
    const results: T[] = [];
    try {
      for (const texts of this.runs) {
        onProgress({ stage, fraction: results.length / this.runs.length });
        results.push(await read(texts));
        await pause(signal);
      }
      return results;
    } catch (error) {
      this.#endThreads();
      throw signal.aborted ? signal.reason : error;
    }
  }

  #endThreads(): void {
    this.threads?.dispose();
    this.threads = undefined;
  }
}
