import type { Rust } from "../wasm/trainer.js";
import type { Label, Verdict } from "./verdict.js";
export type TableReview = Rust.TableReview;
export type OutputFormat = Rust.OutputFormat;
/** The rows of a file, and the columns that were found to matter. */
export interface Table extends Rust.Table {
    /** Each row's text to judge, made of its `textColumns`; empty if it has none. */
    texts: string[];
}
/** What the reader would otherwise work out for itself. Names match in any letter case. */
export interface ReadOptions {
    /** The file's encoding, such as "windows-1252". */
    encoding?: string | undefined;
    /** The sheet of a workbook, or the key of the list in a JSON document. */
    sheet?: string | undefined;
    /** The row of the columns' names, as a spreadsheet numbers it, or 0 if there is none. */
    headerRow?: number | undefined;
    /** Sets broken rows aside and lists them in `notes`, where they would be an error. */
    skipBroken?: boolean | undefined;
    /** The column of the texts, or several to judge together. */
    textColumn?: string | readonly string[] | undefined;
    /** The column of the labels. */
    labelColumn?: string | undefined;
    /** What the labels mean, as in "0=negative,1=neutral,2=positive". */
    labels?: string | undefined;
    /** The column of the ratings. */
    ratingColumn?: string | undefined;
    /** The best possible rating. */
    scale?: number | undefined;
    /** The column of the reviews' dates. */
    dateColumn?: string | undefined;
    /** The column that puts the reviews in groups, such as their product's. */
    groupColumn?: string | undefined;
}
/** The options of `writeTagged`, with those by which the file was read. */
export interface TaggedOptions extends ReadOptions {
    /** By default the file's own; "jsonl" for JSON and plain lines. */
    format?: OutputFormat | undefined;
    /** The user's own label for each row, or null. They go into a column `correction`. */
    corrections?: readonly (Exclude<Label, "unknown"> | null)[] | undefined;
    /** Each row's cell in a column `themes`. */
    themes?: readonly string[] | undefined;
}
/** A tagged file. Its format is also its extension. */
export interface Tagged {
    bytes: Uint8Array<ArrayBuffer>;
    format: OutputFormat;
}
type Bytes = ArrayBuffer | ArrayBufferView;
type Cells = {
    columns: readonly string[];
    rows: readonly (readonly string[])[];
};
/** Reads and writes files. */
export interface Tables {
    /** Reads CSV, TSV, JSON, JSON Lines, xlsx or plain lines, and finds the text, label and rating columns. */
    readTable(bytes: Bytes, options?: ReadOptions): Table;
    /** The example in each row, or null where a row lacks a text, or both a label and a rating. */
    readExamples(table: Table, options?: ReadOptions): (Rust.Example | null)[];
    /** The text, rating, date and group in each row, for `summarize`, or null where a row lacks a text. */
    readReviews(table: Table, options?: ReadOptions): (TableReview | null)[];
    /** The text of a document, in whatever encoding it has. */
    readText(bytes: Bytes, options?: Pick<ReadOptions, "encoding">): string;
    /** The source of a saved page, in the encoding that it declares. */
    readPage(bytes: Bytes, options?: Pick<ReadOptions, "encoding">): string;
    /** Each cell's number, or its time in milliseconds since 1970, to sort a column by; null for a column of text. */
    sortKeys(cells: readonly string[]): (number | null)[] | null;
    /** The file as `opinio tag` writes it, given a verdict for each of its rows. */
    writeTagged(bytes: Bytes, verdicts: readonly (Verdict | null)[], options?: TaggedOptions): Tagged;
    /** A CSV file in UTF-8, in which no cell is a formula to a spreadsheet. */
    writeCsv(table: Cells): Uint8Array<ArrayBuffer>;
    /** An xlsx workbook, in which plain numbers are numbers and all else is text. */
    writeXlsx(table: Cells): Uint8Array<ArrayBuffer>;
}
/** Each method's arguments, checked and copied, as the wasm or a worker takes them. */
export declare const tableArguments: {
    readTable: (bytes: unknown, options?: unknown) => readonly [Uint8Array<ArrayBufferLike>, Partial<{
        encoding: string;
        sheet: string;
        headerRow: number;
        skipBroken: boolean;
        textColumn: string[];
        labelColumn: string;
        labels: string;
        ratingColumn: string;
        scale: number;
        dateColumn: string;
        groupColumn: string;
    }>];
    readExamples: (given: unknown, options?: unknown) => readonly [{
        columns: string[];
        rows: string[][];
        lines: number[];
        rowNumbers: number[];
        chosen: {
            text: string;
            label: string | undefined;
            rating: string | undefined;
        };
        textColumns: string[];
        headerRow: number;
        format: "delimited" | "json" | "lines" | "workbook";
        sheets: string[];
        notes: string[];
    }, Partial<{
        encoding: string;
        sheet: string;
        headerRow: number;
        skipBroken: boolean;
        textColumn: string[];
        labelColumn: string;
        labels: string;
        ratingColumn: string;
        scale: number;
        dateColumn: string;
        groupColumn: string;
    }>];
    readReviews: (given: unknown, options?: unknown) => readonly [{
        columns: string[];
        rows: string[][];
        lines: number[];
        rowNumbers: number[];
        chosen: {
            text: string;
            label: string | undefined;
            rating: string | undefined;
        };
        textColumns: string[];
        headerRow: number;
        format: "delimited" | "json" | "lines" | "workbook";
        sheets: string[];
        notes: string[];
    }, Partial<{
        encoding: string;
        sheet: string;
        headerRow: number;
        skipBroken: boolean;
        textColumn: string[];
        labelColumn: string;
        labels: string;
        ratingColumn: string;
        scale: number;
        dateColumn: string;
        groupColumn: string;
    }>];
    readText: (bytes: unknown, options?: unknown) => readonly [Uint8Array<ArrayBufferLike>, Partial<{
        encoding: string;
    }>];
    readPage: (bytes: unknown, options?: unknown) => readonly [Uint8Array<ArrayBufferLike>, Partial<{
        encoding: string;
    }>];
    sortKeys: (given: unknown) => readonly [string[]];
    writeTagged: (bytes: unknown, given: unknown, options?: unknown) => readonly [Uint8Array<ArrayBufferLike>, ({
        label: "negative" | "neutral" | "positive" | "unknown";
        score: number | undefined;
        stars: number | undefined;
        probabilities: {
            positive: number;
            negative: number;
            neutral: number;
        } | undefined;
        language: string;
    } | undefined)[], Partial<{
        encoding: string;
        sheet: string;
        headerRow: number;
        skipBroken: boolean;
        textColumn: string[];
        labelColumn: string;
        labels: string;
        ratingColumn: string;
        scale: number;
        dateColumn: string;
        groupColumn: string;
        format: "csv" | "json" | "jsonl" | "tsv" | "xlsx";
        corrections: ("negative" | "neutral" | "positive" | undefined)[];
        themes: string[];
    }>];
    writeCsv: (given: unknown) => readonly [{
        columns: string[];
        rows: string[][];
    }];
    writeXlsx: (given: unknown) => readonly [{
        columns: string[];
        rows: string[][];
    }];
};
/** The methods, each of which runs in an instance that `use` lends it. */
export declare function tables(use: <T>(call: (rust: typeof Rust) => T) => T): Tables;
export {};
