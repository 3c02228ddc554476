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
     * A review to learn from: it needs a label, or a rating with its scale.
     */
    export interface Example {
        /**
         * The review.
         */
        text: string;
        /**
         * Its class. This wins over a rating that disagrees.
         */
        label?: Label;
        /**
         * Its rating, from 0 to `scale`.
         */
        rating?: number;
        /**
         * The best possible rating.
         */
        scale?: number;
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
     * A word of an extracted lexicon.
     */
    export interface OpinionWord {
        /**
         * The word, in lower case: a lemma in Russian, a form in English.
         */
        word: string;
        /**
         * The probability that it carries an opinion, from 0 to 1.
         */
        probability: number;
        /**
         * Its strength, from -1 for blame to 1 for praise. It is near 0 where the evidence is thin.
         */
        polarity: number;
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
     * A word or phrase with its weight.
     */
    export interface Feature {
        /**
         * The words, as the model spells them.
         */
        feature: string;
        /**
         * Above zero for praise, below for criticism.
         */
        weight: number;
    }

    /**
     * How far a job has come.
     */
    export interface Progress {
        /**
         * What the job is doing, in a word or two.
         */
        stage: string;
        /**
         * The share of the whole job that is done, from 0 to 1.
         */
        fraction: number;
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
     * The kind of model to train.
     */
    export type Recipe = "default" | "meta-features" | "meta-features-svm" | "meta-features-c45";

    /**
     * The names of the columns that matter.
     */
    export interface Chosen {
        /**
         * The column of the texts.
         */
        text: string;
        /**
         * The column of the labels, if exactly one fits.
         */
        label: string | null;
        /**
         * The column of the ratings, if exactly one fits.
         */
        rating: string | null;
    }

    /**
     * The rows of a file, and the columns that were found to matter.
     */
    export interface Table {
        /**
         * The distinct names of the columns.
         */
        columns: string[];
        /**
         * The cells, a full set for each row.
         */
        rows: string[][];
        /**
         * The line of the file on which each row starts.
         */
        lines: number[];
        /**
         * The columns of the text, the label and the rating.
         */
        chosen: Chosen;
        /**
         * What the user should know of how the file was read.
         */
        notes: string[];
    }

    /**
     * Verdicts against true labels.
     */
    export interface Scores {
        /**
         * How many texts were judged.
         */
        examples: number;
        /**
         * The share of right labels.
         */
        accuracy: number;
        /**
         * The share of positive and negative texts whose score has the right sign; no score, or zero, counts half.
         */
        signAccuracy: number;
        /**
         * The mean F1 of the classes that occur.
         */
        macroF1: number;
        /**
         * Counts by true label (positive, negative, neutral) and then by verdict (the same, and unknown).
         */
        confusion: [[number, number, number, number], [number, number, number, number], [number, number, number, number]];
    }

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
     * What the reader would otherwise work out for itself. Names match in any letter case.
     */
    export interface ReadOptions {
        /**
         * The sheet of a workbook, or the key of the list in a JSON document.
         */
        sheet?: string | undefined;
        /**
         * The column of the texts.
         */
        textColumn?: string | undefined;
        /**
         * The column of the labels.
         */
        labelColumn?: string | undefined;
        /**
         * The column of the ratings.
         */
        ratingColumn?: string | undefined;
        /**
         * The best possible rating.
         */
        scale?: number | undefined;
        /**
         * What the labels mean, as in `0=negative,1=neutral,2=positive`.
         */
        labels?: string | undefined;
    }

    /**
     * What training or evaluation found.
     */
    export interface Report {
        /**
         * The scores of the loaded pack on the examples, if one serves their language.
         */
        before: Scores | null;
        /**
         * The scores of the new pack's recipe, by three-fold cross-validation.
         */
        after: Scores;
        /**
         * The strongest features, or those that adapting changed most: first those for praise, best
         * first, and then those for criticism.
         */
        strongest: Feature[];
    }

    /**
     * Where training starts.
     */
    export type Start = "shipped" | "scratch";

    /**
     * Which sentiment the recommended items must have.
     */
    export type Wanted = "same" | "any" | "positive" | "negative" | "neutral";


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

    /**
     * A job whose result is a plain value.
     */
    export class Task {
        private constructor();
        free(): void;
        /**
         * The extraction of a lexicon.
         */
        static extractLexicon(packs: PackSet, reviews: any, options: any): Task;
        /**
         * Works for a few milliseconds. After a result or an error it must not be called again.
         */
        step(): { progress: Progress } | { result: unknown };
        /**
         * The training of a sentiment pack.
         */
        static trainSentiment(packs: PackSet, examples: any, options: any): Task;
    }

    /**
     * One lexicon from those of several domains.
     */
    export function mergeLexicons(lexicons: OpinionWord[][]): OpinionWord[];

    /**
     * The example in each row of a table, if it has one.
     */
    export function readExamples(table: any, options: ReadOptions): (Example | null)[];

    /**
     * Reads a table from a file's bytes.
     */
    export function readTable(bytes: Uint8Array | number[], options: ReadOptions): Table;

    /**
     * A CSV file in which no cell is a formula.
     */
    export function writeCsv(columns: string[], rows: string[][]): Uint8Array;

}
export function bind(): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };
