// The open file with its verdicts, and the user's corrections of them.

import type { Analyzer, Evidence, Verdict } from "opinio";
import type { Table } from "opinio/train";
import type { Class, Mark } from "../parts/words.js";
import { Batch } from "./batch.js";
import { analyzer, trainer } from "./models.js";
import type { OnProgress } from "./progress.js";
import { identify, otherCells, read, type Source } from "./source.js";

const LACKS_LANGUAGE = "a language could not be downloaded, so some rows have no verdict";

/** The user's labels by text, so that they hold however the file is read. */
export type Corrections = ReadonlyMap<string, Class>;

/** What the page knows of the open file. */
export interface Overview extends Omit<Table, "rows" | "texts" | "lines" | "rowNumbers"> {
  /** The same for the same bytes. */
  id: string;
  /** The source in memory, where a change on the disk cannot reach it. */
  source: Source;
  total: number;
  /** Those that the file holds itself, as a tagged download does. */
  corrections: Corrections;
}

/** A row in full. */
export interface Described {
  index: number;
  /** Its number in a spreadsheet. */
  number: number;
  text: string;
  /** The model's verdict, whatever the user made of it. */
  mark: Mark;
  score: number | null;
  evidence: Evidence[];
  cells: [string, string][];
}

export function describe(table: Table, model: Analyzer, index: number): Described {
  const text = table.texts[index] ?? "";
  const { label, score, evidence } = model.explain(text);
  const verdict = text ? { mark: label, score } : { mark: "empty" as const, score: null };
  return { index, number: table.rowNumbers[index] ?? 0, text, ...verdict, evidence, cells: otherCells(table, index) };
}

/** The labels in a table's `correction` column. Why one cannot be read goes into `notes`. */
async function correctionsIn(table: Table, notes: string[]): Promise<Corrections> {
  if (!table.columns.some((name) => /correction/i.test(name))) return new Map();
  try {
    const reviews = (await trainer()).readReviews(table, { textColumn: table.textColumns });
    const labelled = reviews.flatMap((review, index) => (review?.label ? [[table.texts[index], review.label]] : []));
    return new Map(labelled as [string, Class][]);
  } catch (error) {
    notes.push(`the corrections are left out: ${(error as Error).message}`);
    return new Map();
  }
}

export class Sheet {
  corrections: Corrections = new Map();
  #doubts: number[] | undefined;

  private constructor(
    readonly overview: Overview,
    readonly table: Table,
    readonly bytes: ArrayBuffer,
    readonly model: Analyzer,
    /** The rows that have a text. */
    readonly filled: number[],
    readonly verdicts: (Verdict | null)[],
    readonly batch: Batch,
  ) {}

  /** Reads and tags a file. */
  static async open(source: Source, onProgress: OnProgress): Promise<Sheet> {
    onProgress({ stage: "reading" });
    const [{ table, bytes }, model] = await Promise.all([read(source), analyzer()]);
    const { rows, texts, lines, rowNumbers, ...facts } = table;
    if (texts.length === 0) throw new Error("the file has a header and no rows");
    const identified = identify(source, bytes);
    const filled = [...texts.keys()].filter((index) => texts[index]);
    const batch = await Batch.of(model, texts.filter(Boolean));
    const judged = (await batch.classify(onProgress)).values();
    const verdicts = texts.map((text) => (text ? (judged.next().value as Verdict) : null));
    const notes = batch.lacksLanguage ? [...table.notes, LACKS_LANGUAGE] : [...table.notes];
    const corrections = await correctionsIn(table, notes);
    const kept = { ...source, file: source.file === "sample" ? source.file : new Blob([bytes]) };
    const overview = { ...facts, notes, id: await identified, source: kept, total: texts.length, corrections };
    return new Sheet(overview, table, bytes, model, filled, verdicts, batch);
  }

  text(index: number): string {
    return this.table.texts[index] ?? "";
  }

  correction(index: number): Class | undefined {
    return this.corrections.size > 0 ? this.corrections.get(this.text(index)) : undefined;
  }

  mark(index: number): Mark {
    return this.correction(index) ?? this.verdicts[index]?.label ?? "empty";
  }

  /** A corrected row is as sure as can be. */
  score(index: number): number | null {
    const correction = this.correction(index);
    return correction ? { positive: 1, neutral: 0, negative: -1 }[correction] : (this.verdicts[index]?.score ?? null);
  }

  counts(): Record<Mark, number> {
    const counts = { positive: 0, neutral: 0, negative: 0, unknown: 0, empty: 0 };
    for (const index of this.verdicts.keys()) counts[this.mark(index)]++;
    return counts;
  }

  /** The uncorrected rows whose verdicts are least sure, from the `start`th on. They are ranked once. */
  doubts(start: number, count: number): Described[] {
    if (!this.#doubts) {
      const sureness = this.verdicts.map((verdict) => Math.max(...Object.values(verdict?.probabilities ?? {})));
      const judged = this.filled.filter((index) => this.verdicts[index]?.probabilities && !this.correction(index));
      this.#doubts = judged.sort((a, b) => (sureness[a] ?? 0) - (sureness[b] ?? 0));
    }
    const from = start % (Math.ceil(this.#doubts.length / count) * count);
    return this.#doubts.slice(from, from + count).map((index) => describe(this.table, this.model, index));
  }
}
