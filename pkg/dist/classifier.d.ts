import type { LoadOptions } from "./options.js";
import type { Session } from "./session.js";
import { type Words } from "./signatures.js";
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
/** The classifier's methods, which an analyzer has too. */
export declare function classifierOf(session: Session): Classifier;
