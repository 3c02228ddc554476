import type { Rust } from "../wasm/analyzer.js";
export type Summary = Rust.Summary;
export type AspectSummary = Rust.AspectSummary;
export type Theme = Rust.Theme;
export type Passage = Rust.Passage;
export type Quote = Rust.Quote;
export type Tally = Rust.Tally;
export type Trend = Rust.Trend;
export type Period = Rust.Period;
export type Change = Rust.Change;
export type Group = Rust.Group;
export type Difference = Rust.Difference;
export type Mismatch = Rust.Mismatch;
/** A review, with whatever is known of it beside its text. */
export interface Review {
    text: string;
    /** From 0 to `scale`. */
    rating?: number | null | undefined;
    /** The best possible rating. By default it is the least of 5, 10 and 100 that fits all reviews. */
    scale?: number | null | undefined;
    /** As people write one, or a `Date`, or a Unix time. The last two count by their day in UTC. */
    date?: string | Date | number | null | undefined;
    /** Its product, version, shop or other group. */
    group?: string | number | null | undefined;
    /** Its class, if you know better than the model. */
    label?: "positive" | "negative" | "neutral" | null | undefined;
}
type Named<Value> = Readonly<Record<string, Value>> | ReadonlyMap<string, Value>;
/** The options of `summarize`. */
export interface SummarizeOptions {
    /** Own themes, each by a few seed words or phrases. They keep these names. */
    themes?: Named<readonly string[]> | undefined;
    /** Words and phrases that are no theme and belong to none. */
    ignore?: readonly string[] | undefined;
    /** New names for themes. Themes that end with one name are merged. */
    rename?: Named<string> | undefined;
    /** The names, old or new, of themes to leave out. */
    hide?: readonly string[] | undefined;
    /** The most themes, unless there are more own ones; 30 by default. */
    limit?: number | undefined;
    /** The order of day and month, where the dates do not tell. */
    dateOrder?: Rust.DateOrder | undefined;
    /** What `digest` gave for these reviews' texts, whole or in consecutive slices. They are then not read again. */
    digests?: readonly (ArrayBuffer | ArrayBufferView)[] | undefined;
}
/** The texts of some reviews, and their other fields unless none has any. */
export declare function reviews(value: unknown, name: string): {
    texts: string[];
    details: object[];
};
/** The options as the wasm takes them, and the digests. */
export declare function summarizeOptions(value: unknown): {
    options: object;
    digests: Uint8Array[] | undefined;
};
export {};
