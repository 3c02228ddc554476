// Reading users' files, and writing them with their verdicts.

import type { Rust } from "../wasm/trainer.js";
import * as check from "./check.js";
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
type Cells = { columns: readonly string[]; rows: readonly (readonly string[])[] };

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

const strings = check.list(check.string);
const maybeString = check.optional(check.string);
const maybeNumber = check.optional(check.number);

const readFields = {
  encoding: check.string,
  sheet: check.string,
  headerRow: check.count,
  skipBroken: (value: unknown, name: string) =>
    typeof value === "boolean" ? value : check.refuse(value, name, "true or false"),
  textColumn: (value: unknown, name: string) =>
    Array.isArray(value) ? strings(value, name) : [check.string(value, name)],
  labelColumn: check.string,
  labels: check.string,
  ratingColumn: check.string,
  scale: check.number,
  dateColumn: check.string,
  groupColumn: check.string,
};
const readOptions = check.options(readFields);
const textOptions = check.options({ encoding: check.string });
const taggedOptions = check.options({
  ...readFields,
  format: check.oneOf("csv", "tsv", "xlsx", "json", "jsonl"),
  corrections: check.list(check.optional(check.oneOf("positive", "negative", "neutral"))),
  themes: strings,
});

const cellFields = { columns: strings, rows: check.list(strings) };
const cells = check.record(cellFields);
const table = check.record({
  ...cellFields,
  lines: check.list(check.count),
  rowNumbers: check.list(check.count),
  chosen: check.record({ text: check.string, label: maybeString, rating: maybeString }),
  textColumns: strings,
  headerRow: check.count,
  format: check.oneOf("delimited", "lines", "json", "workbook"),
  sheets: strings,
  notes: strings,
});
const verdicts = check.list(
  check.optional(
    check.record({
      label: check.oneOf("positive", "negative", "neutral", "unknown"),
      score: maybeNumber,
      stars: maybeNumber,
      probabilities: check.optional(
        check.record({ positive: check.number, negative: check.number, neutral: check.number }),
      ),
      language: check.string,
    }),
  ),
);

/** Each method's arguments, checked and copied, as the wasm or a worker takes them. */
export const tableArguments = {
  readTable: (bytes: unknown, options?: unknown) => [check.bytes(bytes, "bytes"), readOptions(options)] as const,
  readExamples: (given: unknown, options?: unknown) => [table(given, "table"), readOptions(options)] as const,
  readReviews: (given: unknown, options?: unknown) => [table(given, "table"), readOptions(options)] as const,
  readText: (bytes: unknown, options?: unknown) => [check.bytes(bytes, "bytes"), textOptions(options)] as const,
  readPage: (bytes: unknown, options?: unknown) => [check.bytes(bytes, "bytes"), textOptions(options)] as const,
  sortKeys: (given: unknown) => [strings(given, "cells")] as const,
  writeTagged: (bytes: unknown, given: unknown, options?: unknown) =>
    [check.bytes(bytes, "bytes"), verdicts(given, "verdicts"), taggedOptions(options)] as const,
  writeCsv: (given: unknown) => [cells(given, "table")] as const,
  writeXlsx: (given: unknown) => [cells(given, "table")] as const,
} satisfies Record<keyof Tables, unknown>;

/** The methods, each of which runs in an instance that `use` lends it. */
export function tables(use: <T>(call: (rust: typeof Rust) => T) => T): Tables {
  return {
    readTable(...given) {
      const [read, joined] = use((rust) => rust.readTable(...tableArguments.readTable(...given)));
      const main = read.columns.indexOf(read.chosen.text);
      return { ...read, texts: read.rows.map((row, index) => joined[index] ?? row[main] ?? "") };
    },
    readExamples: (...given) => use((rust) => rust.readExamples(...tableArguments.readExamples(...given))),
    readReviews: (...given) => use((rust) => rust.readReviews(...tableArguments.readReviews(...given))),
    readText(...given) {
      const [bytes, { encoding }] = tableArguments.readText(...given);
      return use((rust) => rust.readText(bytes, encoding, false));
    },
    readPage(...given) {
      const [bytes, { encoding }] = tableArguments.readPage(...given);
      return use((rust) => rust.readText(bytes, encoding, true));
    },
    sortKeys: (given) => use((rust) => rust.sortKeys(...tableArguments.sortKeys(given))),
    writeTagged: (...given) => use((rust) => rust.writeTagged(...tableArguments.writeTagged(...given))),
    writeCsv(given) {
      const [{ columns, rows }] = tableArguments.writeCsv(given);
      return use((rust) => rust.writeCsv(columns, rows) as Uint8Array<ArrayBuffer>);
    },
    writeXlsx(given) {
      const [{ columns, rows }] = tableArguments.writeXlsx(given);
      return use((rust) => rust.writeXlsx(columns, rows) as Uint8Array<ArrayBuffer>);
    },
  };
}
