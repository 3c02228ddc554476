export declare namespace Rust {
    /* tslint:disable */
    /* eslint-disable */
    /**
     * A calibrated distribution over the three classes.
     */
    export interface Probabilities {
        /**
         * The probability of praise.
         */
        positive: number;
        /**
         * The probability of criticism.
         */
        negative: number;
        /**
         * The probability of no opinion, or a lukewarm one.
         */
        neutral: number;
    }

    /**
     * A document that the reader has read or written. It has either `text` or `html`.
     */
    export interface ContextItem {
        /**
         * Its text.
         */
        text?: string;
        /**
         * Its page.
         */
        html?: string;
        /**
         * Its page's address.
         */
        url?: string;
        /**
         * How much it counts beside the others; 1 by default.
         */
        weight?: number;
    }

    /**
     * A document to put in a catalog. It has either `text` or `html`.
     */
    export interface Item {
        /**
         * Its name, unique in the catalog.
         */
        id: string;
        /**
         * Its text.
         */
        text?: string;
        /**
         * Its page.
         */
        html?: string;
        /**
         * Its page's address.
         */
        url?: string;
    }

    /**
     * A number of texts for each label.
     */
    export interface LabelCounts {
        /**
         * Praise.
         */
        positive: number;
        /**
         * Criticism.
         */
        negative: number;
        /**
         * No opinion, or a lukewarm one.
         */
        neutral: number;
        /**
         * In a language that no loaded pack serves.
         */
        unknown: number;
    }

    /**
     * A phrase that says what a text is about.
     */
    export interface Keyword {
        /**
         * The phrase, as the text spells it.
         */
        term: string;
        /**
         * From 0 to 1: higher is better.
         */
        score: number;
    }

    /**
     * A recommended item, and why it was chosen.
     */
    export interface Recommendation {
        /**
         * The item's id.
         */
        id: string;
        /**
         * How close it is to the context, from 0 to 1. The list is in this order.
         */
        similarity: number;
        /**
         * The item's sentiment.
         */
        label: Label;
        /**
         * The most telling words that it shares with the context, as the context spells them.
         */
        sharedKeywords: string[];
        /**
         * The words of the strongest topic that it shares with the context, if there is one.
         */
        sharedTopic: string[];
    }

    /**
     * A sentence and its own sentiment.
     */
    export interface Sentence {
        /**
         * Where it starts.
         */
        start: number;
        /**
         * Where it ends.
         */
        end: number;
        /**
         * Its class.
         */
        label: Label;
        /**
         * P(positive) - P(negative).
         */
        score: number;
    }

    /**
     * A sentence that mentions an aspect.
     */
    export interface AspectExample {
        /**
         * The index of its text.
         */
        index: number;
        /**
         * The sentence or, if it is very long, the part of it around the term.
         */
        sentence: string;
        /**
         * What it says of the aspect.
         */
        label: Label;
    }

    /**
     * A text's feature vector.
     */
    export interface MetaFeatures {
        /**
         * The lexicon's words that occur, once each and in its order, with `not_` before a negated one.
         */
        words: string[];
        /**
         * How often adjective-noun, adverb-adjective, adjective-adjective, noun-adjective and
         * adverb-verb pairs occur: for each, the positive ones and then the negative.
         */
        patterns: number[];
        /**
         * How many words fall in each cell, by rising positive share and then by rising negative share.
         */
        histogram: number[];
    }

    /**
     * A thing that a text talks about, and what it says of it there.
     */
    export interface Aspect {
        /**
         * The term, as it is written.
         */
        term: string;
        /**
         * Where it starts.
         */
        start: number;
        /**
         * Where it ends.
         */
        end: number;
        /**
         * Its class.
         */
        label: Label;
        /**
         * P(positive) - P(negative).
         */
        score: number;
    }

    /**
     * A topic of a text or of a catalog.
     */
    export interface Topic {
        /**
         * Its number in its model.
         */
        id: number;
        /**
         * Its likeliest words.
         */
        words: string[];
        /**
         * Its share of the text. The shares sum to 1.
         */
        weight: number;
    }

    /**
     * A word or phrase and what it adds to the log odds of praise against criticism.
     */
    export interface Evidence {
        /**
         * Where it starts.
         */
        start: number;
        /**
         * Where it ends.
         */
        end: number;
        /**
         * Above zero for praise, below for criticism.
         */
        weight: number;
    }

    /**
     * How items are chosen and ordered.
     */
    export type Rule = "default" | "paper";

    /**
     * How verdicts are reached.
     */
    export type Method = "default" | "meta-features";

    /**
     * Options of [`Analyzer::analyze`](super::Analyzer::analyze).
     */
    export interface AnalyzeOptions {
        /**
         * The most keywords to return; 10 by default.
         */
        keywords?: number;
        /**
         * The text's language, which is otherwise detected.
         */
        language?: string;
    }

    /**
     * Options of [`Catalog::recommend`](crate::Catalog::recommend).
     */
    export interface RecommendOptions {
        /**
         * The most items to return; 10 by default.
         */
        limit?: number;
        /**
         * Which sentiment they must have.
         */
        sentiment?: Wanted;
        /**
         * Ids that are not to be returned.
         */
        exclude?: string[];
        /**
         * How they are chosen and ordered.
         */
        rule?: Rule;
    }

    /**
     * The class of a text.
     */
    export type Label = "positive" | "negative" | "neutral" | "unknown";

    /**
     * The kind of a failure. JavaScript sees it in `OpinioError.code`, as `BAD_PACK` and so on.
     */
    export type Code = "INVALID_ARGUMENT" | "TOO_LARGE" | "BAD_PACK" | "BAD_CATALOG" | "NEWER_FORMAT" | "MISSING_PACK" | "DUPLICATE_ID" | "BAD_TABLE" | "AMBIGUOUS_TABLE" | "BAD_LEXICON" | "BAD_TRAINING_DATA" | "IO";

    /**
     * What many reviews say of one thing. A text counts once, however often it names the thing.
     */
    export interface AspectSummary {
        /**
         * The plainest spelling that the texts have.
         */
        term: string;
        /**
         * How many texts mention it: the sum of the next three.
         */
        count: number;
        /**
         * How many of them praise it.
         */
        positive: number;
        /**
         * How many criticize it.
         */
        negative: number;
        /**
         * How many do neither.
         */
        neutral: number;
        /**
         * The mean of their scores for it.
         */
        score: number;
        /**
         * The clearest sentences, up to two of each label: praise, then criticism, then neither.
         */
        examples: AspectExample[];
    }

    /**
     * What many reviews say.
     */
    export interface Summary {
        /**
         * How many texts have each label.
         */
        counts: LabelCounts;
        /**
         * Their aspects, the most mentioned first.
         */
        aspects: AspectSummary[];
    }

    /**
     * Which sentiment the recommended items must have.
     */
    export type Wanted = "same" | "any" | "positive" | "negative" | "neutral";


    /**
     * A loaded model. Its methods take `&self` and borrow nothing, so that even a trap, such as
     * running out of memory, leaves it usable.
     */
    export class Engine {
        free(): void;
        /**
         * As `classify`, with everything that is known of the text, or of a page if `html` is given.
         */
        analyze(length: number, code?: string | null, keywords?: number | null, html?: string | null, url?: string | null): number;
        /**
         * Classifies the first `length` bytes of the buffer, and returns the record's address, or 0
         * after a failure. A `Result` would cost an array for each call.
         */
        classify(length: number, code?: string | null): number;
        /**
         * The text, or the main text of a page if `html` is given, with its language.
         */
        collect(text: string, html?: string | null, url?: string | null): { text: string; language: string; served: boolean };
        /**
         * The window's document as it stands now.
         */
        currentPage(): { html: string; url: string };
        /**
         * As `classify`, with the reasons.
         */
        explain(length: number, code?: string | null): number;
        /**
         * The error behind the last address of 0.
         */
        failure(): any;
        /**
         * A catalog of items, with the shipped topics or with `topics` of its own.
         */
        index(items: Item[], topics?: number | null): Index;
        /**
         * The languages that it serves.
         */
        languages(): string[];
        /**
         * A text's features under the meta-feature method.
         */
        metaFeatures(text: string): MetaFeatures;
        /**
         * Builds an analyzer, with own words and their strengths.
         */
        constructor(packs: PackSet, words: string[], strengths: Float32Array | number[], method: Method);
        /**
         * A stored catalog.
         */
        openCatalog(bytes: Uint8Array | number[]): Index;
        /**
         * Makes room for the UTF-8 of any text of `units` UTF-16 units, and returns its address.
         */
        reserve(units: number): number;
        /**
         * Label counts and merged aspects.
         */
        summarize(texts: string[]): Summary;
    }

    /**
     * The handle of a [`Catalog`].
     */
    export class Index {
        private constructor();
        free(): void;
        /**
         * Adds all of the items or, after an error, none.
         */
        add(items: Item[]): void;
        /**
         * The items closest to a context, best first.
         */
        recommend(context: ContextItem[], options: RecommendOptions): Recommendation[];
        /**
         * Removes items, and says how many of them were there.
         */
        remove(ids: string[]): number;
        /**
         * How many items it has.
         */
        size(): number;
        /**
         * The catalog as a file.
         */
        toBytes(): Uint8Array;
    }

    /**
     * The packs from which an engine or a trainer is built.
     */
    export class PackSet {
        free(): void;
        /**
         * Opens and adds a pack, and returns its language followed by the names of its sections.
         */
        add(bytes: Uint8Array | number[]): string[];
        /**
         * An empty set, in which these languages come first and in this order.
         */
        constructor(languages: string[]);
    }

}
export function bind(): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };
