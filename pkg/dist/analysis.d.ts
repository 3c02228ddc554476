import type { Rust } from "../wasm/analyzer.js";
import type { Explanation } from "./verdict.js";
export type { AspectSummary, Change, Difference, Group, Mismatch, Passage, Period, Quote, Review, SummarizeOptions, Summary, Tally, Theme, Trend, } from "./summary.js";
export type Aspect = Rust.Aspect;
export type Keyword = Rust.Keyword;
export type Topic = Rust.Topic;
export type MetaFeatures = Rust.MetaFeatures;
/** Everything that is known of a text. The lists are empty when no loaded pack serves its language. */
export type Analysis = Explanation & {
    /** The text, or a page's main text. All offsets refer to it. */
    text: string;
    /** From 0 for plain facts to 1 for pure opinion, or null where the language has no model of that. */
    subjectivity: number | null;
    /** The things that it talks about, each with its own sentiment. */
    aspects: Aspect[];
    /** Its key phrases, best first. */
    keywords: Keyword[];
    /** Its main topics, largest first. */
    topics: Topic[];
};
