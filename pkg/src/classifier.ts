// The classifier: verdicts and their evidence.

import type { Rust } from "../wasm/classifier.js";
import * as check from "./check.js";
import type { LoadOptions } from "./options.js";
import type { Operation, Session } from "./session.js";
import { classifyOptions, strings, type Words } from "./signatures.js";
import type { Explanation, Verdict } from "./verdict.js";

/** The options of `loadClassifier`. */
export interface ClassifierOptions extends LoadOptions {
  /** Own words and phrases with strengths from -1 to 1, or an extracted lexicon. They hold for this instance only. */
  words?: Words | undefined;
  /** "fast" is the linear part alone, without the network and its download. */
  model?: "default" | "fast" | undefined;
}

/** The options of `classify`, `classifyAll` and `explain`. */
export interface ClassifyOptions {
  /** The text's ISO 639 code. It is detected unless given. */
  language?: string | undefined;
}

/** Gives verdicts in the languages of its packs. */
export interface Classifier {
  /** The languages that it serves. */
  readonly languages: readonly string[];
  /** Loads the shipped packs that these texts need, and no others. */
  prepare(texts: readonly string[]): Promise<void>;
  /** The verdict on a text. */
  classify(text: string, options?: ClassifyOptions): Verdict;
  /** The verdict on each text. */
  classifyAll(texts: readonly string[], options?: ClassifyOptions): Verdict[];
  /** The verdict on a text, with its reasons. */
  explain(text: string, options?: ClassifyOptions): Explanation;
  /** Frees the memory without waiting for the handle to be dropped. Optional. */
  dispose(): void;
}

type ByLanguage = Operation<Rust.Engine, string | undefined>;
const classify: ByLanguage = (engine, length, language) => engine.classify(length, language);
const explain: ByLanguage = (engine, length, language) => engine.explain(length, language);

function languageOf(options: unknown): string | undefined {
  return options === undefined ? undefined : classifyOptions(options).language;
}

/** The classifier's methods, which an analyzer has too. */
export function classifierOf(session: Session): Classifier {
  return {
    languages: session.languages,
    prepare: async (texts) => session.prepare(strings(texts, "texts")),
    classify: (text, options) => session.ask(classify, check.string(text, "text"), languageOf(options)).verdict(),
    explain: (text, options) => session.ask(explain, check.string(text, "text"), languageOf(options)).explanation(),
    classifyAll(texts, options) {
      if (!Array.isArray(texts)) check.refuse(texts, "texts", "an array");
      const language = languageOf(options);
      const verdicts: Verdict[] = [];
      for (let index = 0; index < texts.length; index++) {
        const text = texts[index];
        if (typeof text !== "string") check.refuse(text, `texts[${index}]`, "a string");
        verdicts.push(session.ask(classify, text, language, index).verdict());
      }
      return verdicts;
    },
    dispose: () => session.dispose(),
  };
}
