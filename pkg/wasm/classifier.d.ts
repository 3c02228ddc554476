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
     * How verdicts are reached.
     */
    export type Method = "default" | "meta-features";

    /**
     * The class of a text.
     */
    export type Label = "positive" | "negative" | "neutral" | "unknown";

    /**
     * The kind of a failure. JavaScript sees it in `OpinioError.code`, as `BAD_PACK` and so on.
     */
    export type Code = "INVALID_ARGUMENT" | "TOO_LARGE" | "BAD_PACK" | "BAD_CATALOG" | "NEWER_FORMAT" | "MISSING_PACK" | "DUPLICATE_ID" | "BAD_TABLE" | "AMBIGUOUS_TABLE" | "BAD_LEXICON" | "BAD_TRAINING_DATA" | "IO";


    /**
     * A loaded model. Its methods take `&self` and borrow nothing, so that even a trap, such as
     * running out of memory, leaves it usable.
     */
    export class Engine {
        free(): void;
        /**
         * The records of the verdicts on a run of texts, which starts at `first` in its batch.
         */
        classifyRun(run: Uint8Array | number[], code: string | null | undefined, first: number): Float64Array;
        /**
         * Classifies the first `length` bytes of the buffer, and returns the record's address, or 0
         * after a failure. A `Result` would cost an array for each call.
         */
        classify(length: number, code?: string | null): number;
        /**
         * As `classify`, with the reasons.
         */
        explain(length: number, code?: string | null): number;
        /**
         * The error behind the last address of 0.
         */
        failure(): any;
        /**
         * The languages that it serves.
         */
        languages(): string[];
        /**
         * As `classify`, but the record holds only the text's language, or 0 if that is served.
         */
        missingLanguage(length: number): number;
        /**
         * Builds a classifier, with own words and their strengths.
         */
        constructor(packs: PackSet, words: string[], strengths: Float32Array | number[]);
        /**
         * Makes room for the UTF-8 of any text of `units` UTF-16 units, and returns its address.
         */
        reserve(units: number): number;
    }

    /**
     * The packs from which an engine or a trainer is built.
     */
    export class PackSet {
        free(): void;
        /**
         * Opens and adds a pack, and returns its language followed by the sections that it replaces.
         */
        add(bytes: Uint8Array | number[]): string[];
        /**
         * An empty set, in which these languages come first and in this order.
         */
        constructor(languages: string[]);
    }

    /**
     * The handle of a [`crate::Selection`].
     */
    export class Selection {
        free(): void;
        /**
         * The user's packs, and whether the meta-feature method and the fast model are asked for.
         */
        constructor(own: PackSet, meta_features: boolean | null | undefined, fast: boolean);
        /**
         * The sections to build an engine from.
         */
        packs(shipped: PackSet): PackSet;
        /**
         * Whether a shipped section would be used.
         */
        takes(language: string, section: string): boolean;
        /**
         * Whether any language has the meta-feature method.
         */
        usesMetaFeatures(): boolean;
    }

}
export function bind(readPage?: (html: string, url?: string) => Uint8Array): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };
