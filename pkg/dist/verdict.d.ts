import type { Rust } from "../wasm/classifier.js";
export type Label = Rust.Label;
export type Probabilities = Rust.Probabilities;
export type Sentence = Rust.Sentence;
export type Evidence = Rust.Evidence;
/** The sentiment of a text. */
export type Verdict = {
    /** Neutral is no opinion, or a lukewarm one. */
    label: Exclude<Label, "unknown">;
    /** P(positive) - P(negative). */
    score: number;
    /** Calibrated; they sum to 1. */
    probabilities: Probabilities;
    /** The expected rating, from 1 to 5. */
    stars: number;
    /** The text's ISO 639 code. */
    language: string;
} | {
    /** No pack is loaded for the text's language. */
    label: "unknown";
    score: null;
    probabilities: null;
    stars: null;
    /** The text's ISO 639 code, or "und" if that is unclear. */
    language: string;
};
/** A verdict and its reasons. Offsets count UTF-16 units: `text.slice(start, end)` is the span. */
export type Explanation = Verdict & {
    /** Whether the text holds both clear praise and clear criticism. */
    mixed: boolean;
    /** Each sentence, judged alone. */
    sentences: Sentence[];
    /** The words and phrases that moved the model most, in the order of the text. */
    evidence: Evidence[];
};
