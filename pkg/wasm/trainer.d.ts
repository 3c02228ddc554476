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
     * A row's text, with what else the row tells of it.
     */
    export interface TableReview {
        /**
         * The review.
         */
        text: string;
        /**
         * Its rating, from 0 to `scale`.
         */
        rating: number | null;
        /**
         * The best possible rating.
         */
        scale: number | null;
        /**
         * Its date, as the file writes it.
         */
        date: string | null;
        /**
         * Its cell in the column of the groups.
         */
        group: string | null;
        /**
         * Its cell in the column `correction`, which overrules the model.
         */
        label?: 'positive' | 'negative' | 'neutral';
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
         * Its strength, from -1 for blame to 1 for praise. It is 0 where neither the model nor the reviews show a side.
         */
        polarity: number;
    }

    /**
     * A word or a pair of words that is commoner on one side than chance explains.
     */
    export interface TellingPhrase {
        /**
         * The words, as the examples first spell them, in lower case.
         */
        feature: string;
        /**
         * The log of how much commoner it is: above zero in praise, below zero in criticism.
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
     * The format of a tagged file.
     */
    export type OutputFormat = "csv" | "tsv" | "xlsx" | "json" | "jsonl";

    /**
     * The kind of a failure. JavaScript sees it in `OpinioError.code`, as `BAD_PACK` and so on.
     */
    export type Code = "INVALID_ARGUMENT" | "TOO_LARGE" | "BAD_PACK" | "BAD_CATALOG" | "NEWER_FORMAT" | "MISSING_PACK" | "DUPLICATE_ID" | "BAD_TABLE" | "AMBIGUOUS_TABLE" | "BAD_LEXICON" | "BAD_TRAINING_DATA" | "IO";

    /**
     * The kind of a file.
     */
    export type FileFormat = "delimited" | "lines" | "json" | "workbook";

    /**
     * The kind of model to train.
     */
    export type Recipe = "default" | "meta-features" | "meta-features-svm" | "meta-features-c45";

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
     * The names of the columns that matter.
     */
    export interface Chosen {
        /**
         * The main column of the texts.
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
     * The rows of a file, and the columns that were found to matter.
     *
     * ```
     * use opinio::{ReadOptions, Table};
     *
     * let file = "Product;Comment;Stars\nKettle;I love it, it boils fast;5\n";
     * let table = Table::read(file.as_bytes(), &ReadOptions::default())?;
     * assert_eq!(table.texts().collect::<Vec<_>>(), ["I love it, it boils fast"]);
     * assert_eq!(table.chosen.rating.as_deref(), Some("Stars"));
     * # Ok::<(), opinio::Error>(())
     * ```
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
         * Each row's number in a spreadsheet, or among the records of a JSON file.
         */
        rowNumbers: number[];
        /**
         * The columns that matter.
         */
        chosen: Chosen;
        /**
         * All the columns that are judged together, such as the title's and the comment's.
         */
        textColumns: string[];
        /**
         * The column of the dates.
         */
        dateColumn: string | null;
        /**
         * The row of the columns' names, or 0 if there is none.
         */
        headerRow: number;
        /**
         * The kind of file.
         */
        format: FileFormat;
        /**
         * The sheets of a workbook, or the keys of the lists in a JSON document.
         */
        sheets: string[];
        /**
         * The one that was read.
         */
        sheet: string | null;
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
     * What training does to the verdicts on new reviews like the examples.
     */
    export type Outlook = "better" | "worse" | "same" | "unknown";

    /**
     * What training found.
     */
    export interface Report {
        /**
         * The scores of the loaded model on the examples, if one serves their language. Beside a
         * model from scratch on more than 12 MB of text, it judges a third of them.
         */
        before: Scores | null;
        /**
         * The scores of the new model on each example when it was not learned from, by three-fold
         * cross-validation.
         */
        after: Scores;
        /**
         * What the difference between them means for new reviews.
         */
        change: Outlook;
        /**
         * How many texts the pack holds a label for, since no general rule gives it.
         */
        remembered: number;
        /**
         * The phrases that set the positive examples apart from the negative ones.
         */
        strongest: TellingPhrase[];
    }

    /**
     * Where training starts.
     */
    export type Start = "shipped" | "scratch";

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
     * The language of most of some texts, if that is clear before any pack is loaded.
     */
    export function commonLanguage(texts: string[]): string | undefined;

    /**
     * One lexicon from those of several domains.
     */
    export function mergeLexicons(lexicons: OpinionWord[][]): OpinionWord[];

    /**
     * The example in each row of a table, if it has one.
     */
    export function readExamples(table: any, options: any): (Example | null)[];

    /**
     * The review in each row of a table, if it has one.
     */
    export function readReviews(table: any, options: any): (TableReview | null)[];

    /**
     * Reads a table from a file's bytes. A row's text is null where it is the main column's cell.
     */
    export function readTable(bytes: Uint8Array | number[], options: any): [Table, (string | null)[]];

    /**
     * The text of a saved page or a document.
     */
    export function readText(bytes: Uint8Array | number[], encoding: string | null | undefined, is_page: boolean): string;

    /**
     * The values by which a column of numbers or dates sorts.
     */
    export function sortKeys(cells: string[]): (number | null)[] | null;

    /**
     * A CSV file in which no cell is a formula.
     */
    export function writeCsv(columns: string[], rows: any): Uint8Array;

    /**
     * A file with a verdict for each of its rows.
     */
    export function writeTagged(bytes: Uint8Array | number[], verdicts: any, options: any): { bytes: Uint8Array<ArrayBuffer>; format: OutputFormat };

    /**
     * A workbook in which no cell is a formula.
     */
    export function writeXlsx(columns: string[], rows: any): Uint8Array;

}
export function bind(readPage?: (html: string, url?: string) => Uint8Array): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };
