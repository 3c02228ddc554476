// The trainer: reads users' tables, and makes packs and lexicons from their reviews.

import { bind, type Rust } from "../wasm/trainer.js";
import { disposed, guard } from "./error.js";
import { type Build, compile, instantiate } from "./instance.js";
import { type JobOptions, run } from "./job.js";
import type { LoadSettings } from "./options.js";
import { addPacks, fetchShipped, languagesOf, shippedNames } from "./packs.js";
import shipped from "./shipped.js";
import type { Words } from "./signatures.js";
import * as signatures from "./signatures.js";
import { read } from "./source.js";
import { type Tables, tables } from "./table.js";

export type Example = Rust.Example;
export type OpinionWord = Rust.OpinionWord;
export type Report = Rust.Report;
export type Scores = Rust.Scores;

/** The options of `trainSentiment`. */
export interface TrainOptions extends JobOptions {
  /** The examples' language. It is detected unless given. */
  language?: string | undefined;
  /** "shipped" adapts the language's pack, and is the default where there is one. */
  from?: Rust.Start | undefined;
  /** The kind of model. */
  recipe?: Rust.Recipe | undefined;
  /** "fast" adapts the linear part alone, and makes a pack without a network. */
  model?: "default" | "fast" | undefined;
  /** The seed of the folds and of the order of the examples. */
  seed?: number | undefined;
  /** Opinion words that the pack lacks, such as those of `extractLexicon`. */
  words?: Words | undefined;
}

/** A trained pack, which needs no other, and how well it does. */
export interface Trained {
  pack: Uint8Array<ArrayBuffer>;
  report: Report;
}

/** The argument of `extractLexicon`. */
export interface ExtractOptions extends JobOptions {
  /** Reviews with their ratings or labels. One with neither gets the model's verdict. */
  reviews: readonly Example[];
  /** Their language. It is detected unless given. */
  language?: string | undefined;
  /** Descriptions of such things as are reviewed, which hold few opinions. */
  descriptions?: readonly string[] | undefined;
  /** News or other general texts. */
  news?: readonly string[] | undefined;
  /** The nouns for the thing reviewed, such as "movie". They are inferred unless given. */
  domainNouns?: readonly string[] | undefined;
  /** How many of the best words to give. By default, all the likely ones. */
  limit?: number | undefined;
}

/** Reads tables and trains models. */
export interface Trainer extends Tables {
  /** Adapts a pack to any examples, even a single correction, or trains one from scratch. */
  trainSentiment(examples: readonly Example[], options?: TrainOptions): Promise<Trained>;
  /** The opinion words of some reviews, best first. */
  extractLexicon(options: ExtractOptions): Promise<OpinionWord[]>;
  /** One lexicon from those of several domains, best first. */
  mergeLexicons(lexicons: readonly (readonly OpinionWord[])[]): OpinionWord[];
  /** Refuses further calls. Optional: a trainer holds no memory between calls but its packs. */
  dispose(): void;
}

const build: Build<typeof Rust> = {
  name: "trainer",
  bind,
  url: () => new URL("../wasm/trainer.wasm", import.meta.url),
};

/** So many texts show which language to fetch. */
const LANGUAGE_SAMPLE = 200;

export async function openTrainer({ languages, packs = [], wasm }: LoadSettings): Promise<Trainer> {
  const [compiled, own] = await Promise.all([compile(build, wasm), Promise.all(packs.map(read))]);
  let isDisposed = false;

  // A wasm memory never shrinks, so each call has an instance that goes when the call ends.
  function use<T>(call: (rust: typeof Rust) => T): T {
    if (isDisposed) throw disposed("trainer");
    return guard(() => call(instantiate(build, compiled).rust));
  }
  const held = use((rust) => addPacks(new rust.PackSet([]), own));

  /** Fetches what a job needs. Without its language, that is the packs of `languages`, or else of the texts'. */
  async function start(
    sections: string[],
    language: string | undefined,
    texts: readonly { text: string }[],
    create: (rust: typeof Rust, set: Rust.PackSet) => Rust.Task,
  ): Promise<Rust.Task> {
    const stride = Math.ceil(texts.length / LANGUAGE_SAMPLE);
    const sample = texts.filter((_, at) => at % stride === 0).map(({ text }) => text.slice(0, 1000));
    const detected = () => use((rust) => rust.commonLanguage(sample)) ?? languagesOf(held)[0] ?? "en";
    const candidates = language ? [language] : [...(languages ?? [detected()]), ...languagesOf(held)];
    const fetched = await Promise.all(
      shippedNames(shipped, candidates, sections).flatMap((name) =>
        held.includes(name) ? [] : fetchShipped(shipped, name),
      ),
    );
    return use((rust) => {
      const set = new rust.PackSet([]);
      addPacks(set, [...fetched, ...own]);
      return create(rust, set);
    });
  }

  return {
    ...tables(use),
    async trainSentiment(given, options) {
      const examples = signatures.examples(given, "examples");
      const { words = [], ...settings } = signatures.trainOptions(options);
      const sections = ["sentiment", ...(settings.model === "fast" ? [] : ["network"])];
      if (settings.recipe?.startsWith("meta")) sections.push("syntax", "meta");
      const task = await start(sections, settings.language, examples, (rust, set) =>
        rust.Task.trainSentiment(set, examples, { ...settings, words: [...words] }),
      );
      return (await run(task, settings)) as Trained;
    },
    async extractLexicon(options) {
      const settings = signatures.extractOptions(options);
      const reviews = settings.reviews ?? [];
      const sections = ["sentiment", "syntax", "extractor"];
      if (reviews.some(({ label, rating }) => (label ?? rating) === undefined)) sections.push("network");
      const task = await start(sections, settings.language, reviews, (rust, set) =>
        rust.Task.extractLexicon(set, settings.reviews, settings),
      );
      return (await run(task, settings)) as OpinionWord[];
    },
    mergeLexicons: (lexicons) => use((rust) => rust.mergeLexicons(signatures.lexicons(lexicons, "lexicons"))),
    dispose() {
      isDisposed = true;
    },
  };
}
