import { type Rust } from "../wasm/trainer.js";
import { type JobOptions } from "./job.js";
import type { LoadSettings } from "./options.js";
import type { Words } from "./signatures.js";
import { type Tables } from "./table.js";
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
export declare function openTrainer({ languages, packs, wasm }: LoadSettings): Promise<Trainer>;
