// The tagged file: its verdicts, and the rows that the table shows.

import type { Classifier, Label, Verdict } from "opinio";
import type { Table } from "opinio/train";
import { classifier, type Pack, trainer } from "./models.js";
import { type Report, runs } from "./progress.js";
import { read, type Source } from "./source.js";

/** How much of a cell the table gets. */
const GLIMPSE = 300;
/** How many of the file's columns the table gets. */
const MOST_COLUMNS = 16;
const BINS = 21;
const ADDED = ["label", "score", "stars", "positive", "negative", "neutral", "language"];

/** A row's label; one with no text is "empty". */
export type Mark = Label | "empty";

/** What the page knows of the tagged file. */
export interface Overview extends Pick<Table, "columns" | "chosen" | "notes"> {
  source: Source;
  /** The columns that the table shows, the text's first. */
  shown: number[];
  total: number;
  counts: Record<Mark, number>;
  /** How many scores fall in each of equal steps from -1 to 1. */
  scores: number[];
}

export interface Row {
  index: number;
  mark: Mark;
  score: number | null;
  cells: string[];
}

/** Which rows to show, and in what order. */
export interface Arrangement {
  search: string;
  mark: string;
  by: "index" | "mark" | "score" | number;
  descending: boolean;
}

interface Sheet {
  table: Table;
  texts: string[];
  verdicts: Verdict[];
  marks: Mark[];
  model: Classifier;
  shown: number[];
  order: number[];
}

let sheet: Sheet;

/** Loads what `open` needs, while the user looks for a file. */
export async function prepare(pack: Pack | null): Promise<void> {
  await Promise.all([trainer(), classifier(pack)]);
}

/** Reads and tags a file. If that fails, the earlier one stays. */
export async function open({ source, pack }: { source: Source; pack: Pack | null }, report: Report): Promise<Overview> {
  report({ stage: "reading" });
  const [{ table, texts, source: kept }, model] = await Promise.all([read(source), classifier(pack)]);
  if (texts.length === 0) throw new Error("the file has a header and no rows");
  const verdicts: Verdict[] = [];
  for (const run of runs(texts, (text) => text.length + 50, 1e6, "tagging", report)) {
    verdicts.push(...model.classifyAll(run));
  }
  const marks = verdicts.map(({ label }, index): Mark => (texts[index]?.trim() ? label : "empty"));
  const counts = { positive: 0, neutral: 0, negative: 0, unknown: 0, empty: 0 };
  const scores = new Array<number>(BINS).fill(0);
  for (const [index, mark] of marks.entries()) {
    counts[mark]++;
    const score = verdicts[index]?.score ?? null;
    const bin = Math.min(BINS - 1, Math.floor((((score ?? 0) + 1) / 2) * BINS));
    if (score !== null && mark !== "empty") scores[bin] = (scores[bin] ?? 0) + 1;
  }
  const { columns, chosen, notes } = table;
  const shown = [...new Set([columns.indexOf(chosen.text), ...columns.keys()])].slice(0, MOST_COLUMNS);
  sheet = { table, texts, verdicts, marks, model, shown, order: [...texts.keys()] };
  return { source: kept, columns, chosen, notes, shown, total: texts.length, counts, scores };
}

function verdictOf(index: number): Verdict | undefined {
  return sheet.marks[index] === "empty" ? undefined : sheet.verdicts[index];
}

/** Each row's place in an order; null for one that has no value and goes last. */
function sortKeys(by: Arrangement["by"]): (number | string | null)[] {
  if (by === "index") return [...sheet.texts.keys()];
  if (by === "mark") return sheet.marks;
  if (by === "score") return sheet.texts.map((_, index) => verdictOf(index)?.score ?? null);
  const cells = sheet.table.rows.map((row) => row[by]?.trim().slice(0, GLIMPSE) || null);
  const numbers = cells.map((cell) => (cell === null ? null : Number(cell.replace(",", "."))));
  return numbers.some(Number.isNaN) ? cells : numbers;
}

/** Filters and sorts the rows, and gives their number. */
export function arrange({ search, mark, by, descending }: Arrangement): number {
  const pattern = new RegExp(search.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "i");
  const fits = (index: number) =>
    (!mark || sheet.marks[index] === mark) && sheet.table.rows[index]?.some((cell) => pattern.test(cell));
  const keys = sortKeys(by);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  sheet.order = [...keys.keys()].filter(fits).sort((first, second) => {
    const [a = null, b = null] = [keys[first], keys[second]];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (descending ? -1 : 1) * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
  });
  return sheet.order.length;
}

function row(index: number): Row {
  const cells = sheet.shown.map((column) => sheet.table.rows[index]?.[column]?.slice(0, GLIMPSE) ?? "");
  return { index, mark: sheet.marks[index] ?? "empty", score: verdictOf(index)?.score ?? null, cells };
}

/** Some of the arranged rows. */
export function rows({ start, count }: { start: number; count: number }): Row[] {
  return sheet.order.slice(start, start + count).map(row);
}

/** A row in full, with the evidence for its verdict. */
export function describe(index: number) {
  const text = sheet.texts[index] ?? "";
  return { ...row(index), cells: sheet.table.rows[index] ?? [], text, evidence: sheet.model.explain(text).evidence };
}

/** The rows whose verdicts are least sure, from the `start`th on. */
export function doubts({ start, count }: { start: number; count: number }) {
  const sureness = sheet.texts.map((_, index) => {
    const shares = verdictOf(index)?.probabilities;
    return shares ? Math.max(shares.positive, shares.negative, shares.neutral) : Number.NaN;
  });
  const judged = [...sureness.keys()].filter((index) => !Number.isNaN(sureness[index]));
  judged.sort((a, b) => (sureness[a] ?? 0) - (sureness[b] ?? 0));
  const from = start % (Math.ceil(judged.length / count) * count);
  return judged.slice(from, from + count).map(describe);
}

/** The whole file with the columns that `opinio tag` adds, and one for corrections if it has any. */
export async function toCsv(corrections: ReadonlyMap<string, string>): Promise<Blob> {
  const { table, texts, marks } = sheet;
  const isCorrected = corrections.size > 0 && texts.some((text) => corrections.has(text));
  const taken = new Set(table.columns.map((name) => name.toLowerCase()));
  let added = isCorrected ? [...ADDED, "correction"] : ADDED;
  while (added.some((name) => taken.has(name))) added = added.map((name) => `opinio_${name}`);
  const rows = table.rows.map((cells, index) => {
    const { score, stars, probabilities: shares, language = "" } = verdictOf(index) ?? {};
    const numbers = [score, stars, shares?.positive, shares?.negative, shares?.neutral];
    const ours = [marks[index] ?? "", ...numbers.map((number) => number?.toFixed(4) ?? ""), language];
    return [...cells, ...ours, ...(isCorrected ? [corrections.get(texts[index] ?? "") ?? ""] : [])];
  });
  const bytes = (await trainer()).writeCsv({ columns: [...table.columns, ...added], rows });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "text/csv" });
}
