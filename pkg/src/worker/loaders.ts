// The loaders of the worker entry, for any way to start a thread.

import type { Analyzer, AnalyzerOptions } from "../analyzer.js";
import * as check from "../check.js";
import type { Classifier, ClassifierOptions } from "../classifier.js";
import type { Compiled } from "../instance.js";
import type { AnalyzerSettings } from "../open-analyzer.js";
import type { LoadOptions } from "../options.js";
import { analyzerFields, classifierFields, trainerOptions } from "../signatures.js";
import { absolute, type Pending, read } from "../source.js";
import type { Trainer } from "../trainer.js";
import { Connection, type Remote, type Start } from "./connection.js";
import { type Async, analyzerIn, classifierIn, trainerIn } from "./handles.js";
import { Pool } from "./pool.js";
import { LOADER } from "./protocol.js";

/** What a classifier or an analyzer in a worker takes besides its usual options. */
export interface WorkerOptions {
  /** The most threads that share a large batch. By default, one for each of up to eight cores. */
  threads?: number | undefined;
}

export interface Loaders {
  loadClassifier(options?: ClassifierOptions & WorkerOptions): Promise<Async<Classifier>>;
  loadAnalyzer(options?: AnalyzerOptions & WorkerOptions): Promise<Async<Analyzer>>;
  loadTrainer(options?: LoadOptions): Promise<Async<Trainer>>;
}

const threads: check.Check<number> = (value, name) =>
  Math.floor(value as number) === value && value >= 1
    ? check.count(value, name)
    : check.refuse(value, name, "a whole number of 1 or more");
const classifierOptions = check.options({ ...classifierFields, threads });
const analyzerOptions = check.options({ ...analyzerFields, threads });

/** Own files are read on this side, where relative URLs and responses mean something. */
async function readFiles({ packs = [], wasm, htmlWasm, ...settings }: AnalyzerSettings): Promise<AnalyzerSettings> {
  const copy = async (file: Pending) => {
    const { name, bytes } = await read(file);
    return { name, bytes: new Uint8Array(bytes) };
  };
  const build = (file: Pending | Compiled | undefined) => (!file || "module" in file ? file : copy(file));
  const reader = (htmlWasm && "from" in htmlWasm && absolute(htmlWasm)) || build(htmlWasm);
  const [engine, pages, ...own] = await Promise.all([build(wasm), reader, ...packs.map(copy)]);
  return { ...settings, packs: own, wasm: engine, htmlWasm: pages };
}

export function loadersOn(start: Start): Loaders {
  const open = (noun: string, settings: AnalyzerSettings): Promise<Remote> =>
    new Connection(start).open(noun, LOADER, noun, [settings]);

  async function pool(noun: string, given: AnalyzerSettings, threads: number | undefined): Promise<Pool> {
    const settings = await readFiles(given);
    return new Pool(await open(noun, settings), async (languages) => open(noun, { ...settings, languages }), threads);
  }

  return {
    async loadClassifier(options) {
      const { threads, ...settings } = classifierOptions(options);
      return classifierIn(await pool("classifier", settings, threads));
    },
    async loadAnalyzer(options) {
      const { threads, translate, ...settings } = analyzerOptions(options);
      return analyzerIn(await pool("analyzer", settings, threads), translate);
    },
    loadTrainer: async (options) => trainerIn(await open("trainer", await readFiles(trainerOptions(options)))),
  };
}
