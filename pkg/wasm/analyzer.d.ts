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
     * A document that the reader has read or written. It has one of `id`, `text` and `html`.
     */
    export interface ContextItem {
        /**
         * The id of an item of the catalog, which is then left out of the results.
         */
        id?: string;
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
        /**
         * Its sentiment, where a person has corrected the model's.
         */
        label?: Label;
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
        /**
         * Its sentiment, where a person has corrected the model's.
         */
        label?: Label;
    }

    /**
     * A lasting change in how many reviews praise a theme, or complain of it.
     */
    export interface Change {
        /**
         * The theme's name.
         */
        theme: string;
        /**
         * Positive for praise, negative for complaints.
         */
        label: Label;
        /**
         * Which way their share went.
         */
        direction: Direction;
        /**
         * The start of the first period after the change.
         */
        since: string;
        /**
         * Their share of the reviews before that, from 0 to 1.
         */
        before: number;
        /**
         * Their share from then on.
         */
        after: number;
    }

    /**
     * A number of reviews for each label.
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
     * A passage with its text.
     */
    export interface Quote {
        /**
         * The index of its review.
         */
        index: number;
        /**
         * Where it starts.
         */
        start: number;
        /**
         * Where it ends.
         */
        end: number;
        /**
         * What it says of the theme.
         */
        label: Label;
        /**
         * Its text.
         */
        text: string;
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
         * How close it is to the context, from 0 to 1, whatever else the catalog holds. The list is in this order.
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
         * The words that it or the context has of the strongest topic that fits both, if there is one.
         */
        sharedTopic: string[];
    }

    /**
     * A review whose rating clearly contradicts its text.
     */
    export interface Mismatch {
        /**
         * Its index.
         */
        index: number;
        /**
         * Its rating.
         */
        rating: number;
        /**
         * That rating's scale.
         */
        scale: number;
        /**
         * The class of its text.
         */
        label: Label;
        /**
         * The score of its text.
         */
        score: number;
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
         * The index of its review.
         */
        index: number;
        /**
         * The sentence or, if it is very long, the passage of it that has the term.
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
         * Its lemmas. A summary merges the aspects that have one key.
         */
        key: string;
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
         * The likeliest of its words that the text has.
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
     * One thing that reviews talk about, under whatever name and in whatever language.
     */
    export interface Theme {
        /**
         * What it is called. No two themes have one name.
         */
        name: string;
        /**
         * Whether it was asked for, and not found.
         */
        own: boolean;
        /**
         * Its terms as reviewers spell them, the commonest first.
         */
        terms: string[];
        /**
         * How many reviews mention it: the sum of the next three.
         */
        count: number;
        /**
         * How many of them praise it.
         */
        positive: number;
        /**
         * How many complain of it.
         */
        negative: number;
        /**
         * How many do neither.
         */
        neutral: number;
        /**
         * The clearest passage of each of those reviews, in their order.
         */
        mentions: Passage[];
        /**
         * A few passages that are specific, typical and unlike each other.
         */
        quotes: Quote[];
        /**
         * How much higher the mean rating is without the reviews that complain of it, or 0.
         */
        impact: number | null;
    }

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
     * Praise or complaints that are commoner or rarer in one group than in the others.
     */
    export interface Difference {
        /**
         * The theme's name.
         */
        theme: string;
        /**
         * Positive for praise, negative for complaints.
         */
        label: Label;
        /**
         * Their share of the group's reviews, from 0 to 1.
         */
        share: number;
        /**
         * Their share of the other groups' reviews.
         */
        others: number;
    }

    /**
     * The class of a text.
     */
    export type Label = "positive" | "negative" | "neutral" | "unknown";

    /**
     * The figures of some of the reviews.
     */
    export interface Tally {
        /**
         * How many there are.
         */
        count: number;
        /**
         * How many of them are praise.
         */
        positive: number;
        /**
         * How many are criticism.
         */
        negative: number;
        /**
         * How many are neither.
         */
        neutral: number;
        /**
         * Their mean rating.
         */
        rating: number | null;
        /**
         * The counts for each theme, in the order of the summary's themes.
         */
        themes: ThemeCounts[];
    }

    /**
     * The kind of a failure. JavaScript sees it in `OpinioError.code`, as `BAD_PACK` and so on.
     */
    export type Code = "INVALID_ARGUMENT" | "TOO_LARGE" | "BAD_PACK" | "BAD_CATALOG" | "NEWER_FORMAT" | "MISSING_PACK" | "DUPLICATE_ID" | "BAD_TABLE" | "AMBIGUOUS_TABLE" | "BAD_LEXICON" | "BAD_TRAINING_DATA" | "IO";

    /**
     * The length of a period.
     */
    export type TimeUnit = "day" | "week" | "month" | "quarter" | "year";

    /**
     * The mean of the ratings.
     */
    export interface MeanRating {
        /**
         * The mean.
         */
        mean: number;
        /**
         * The scale of every rating in the summary: the reviews' own, or 5 if they have several.
         */
        scale: number;
        /**
         * How many reviews have a rating.
         */
        count: number;
    }

    /**
     * The part of a review that speaks of a theme.
     */
    export interface Passage {
        /**
         * The index of its review.
         */
        index: number;
        /**
         * Where it starts.
         */
        start: number;
        /**
         * Where it ends.
         */
        end: number;
        /**
         * What it says of the theme.
         */
        label: Label;
    }

    /**
     * The reviews by date.
     */
    export interface Trend {
        /**
         * The length of a period.
         */
        unit: TimeUnit;
        /**
         * How many reviews have no date that could be read.
         */
        undated: number;
        /**
         * Every period from the first review to the last.
         */
        periods: Period[];
        /**
         * What rose or fell by more than chance, the surest first.
         */
        changes: Change[];
    }

    /**
     * The reviews of one period.
     */
    export interface Period extends Tally {
        /**
         * Its first day, as `2024-03-01`.
         */
        start: string;
    }

    /**
     * The reviews of one product, version or other group.
     */
    export interface Group extends Tally {
        /**
         * Its name.
         */
        name: string;
        /**
         * Where it differs from the other groups by more than chance, the surest first.
         */
        differences: Difference[];
    }

    /**
     * What many reviews say of one aspect. A review counts once, however often it names it.
     */
    export interface AspectSummary {
        /**
         * The plainest spelling that the reviews have.
         */
        term: string;
        /**
         * The key of its aspects.
         */
        key: string;
        /**
         * How many reviews mention it: the sum of the next three.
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
         * How many reviews have each label.
         */
        counts: LabelCounts;
        /**
         * The mean rating, if any review has one.
         */
        rating: MeanRating | null;
        /**
         * The aspects, merged by their keys, the most mentioned first.
         */
        aspects: AspectSummary[];
        /**
         * The themes, the most mentioned first.
         */
        themes: Theme[];
        /**
         * How all this changed, if any review has a date.
         */
        trend: Trend | null;
        /**
         * The groups, the largest first.
         */
        groups: Group[];
        /**
         * The reviews whose ratings clearly contradict their texts, the clearest first.
         */
        mismatches: Mismatch[];
    }

    /**
     * What some of the reviews say of one theme.
     */
    export interface ThemeCounts {
        /**
         * How many mention it.
         */
        count: number;
        /**
         * How many praise it.
         */
        positive: number;
        /**
         * How many complain of it.
         */
        negative: number;
    }

    /**
     * Whether `03/04/2024` is the 3rd of April or the 4th of March.
     */
    export type DateOrder = "dmy" | "mdy";

    /**
     * Which sentiment the recommended items must have.
     */
    export type Wanted = "same" | "any" | "positive" | "negative" | "neutral";

    /**
     * Which way a share went.
     */
    export type Direction = "rose" | "fell";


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
         * The records of the verdicts on a run of texts, which starts at `first` in its batch.
         */
        classifyRun(run: Uint8Array | number[], code: string | null | undefined, first: number): Float64Array;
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
         * Reads a slice of items that starts at `first` in its list, for `addDigests`.
         */
        digestItems(items: Item[], first: number): Uint8Array;
        /**
         * What a summary needs from reading some runs of texts.
         */
        digest(runs: Uint8Array[]): Uint8Array;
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
         * One digest from those of consecutive slices.
         */
        joinDigests(digests: Uint8Array[]): Uint8Array;
        /**
         * The languages that it serves.
         */
        languages(): string[];
        /**
         * A text's features under the meta-feature method.
         */
        metaFeatures(text: string): MetaFeatures;
        /**
         * As `classify`, but the record holds only the text's language, or 0 if that is served.
         */
        missingLanguage(length: number): number;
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
         * What some reviews say, given their texts in runs and their other fields. They are read
         * unless their digests are given. The summary's long lists come as a record.
         */
        summarize(runs: Uint8Array[], details: any, options: any, digests?: Uint8Array[] | null): [Summary, Float64Array, string];
    }

    /**
     * The handle of a [`Catalog`].
     */
    export class Index {
        private constructor();
        free(): void;
        /**
         * As `add`, for the digests of consecutive slices.
         */
        addDigests(digests: Uint8Array[]): void;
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
