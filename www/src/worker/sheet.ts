// The open file with its verdicts, and the user's corrections of them.

import type { Analyzer, Evidence, Verdict } from "opinio";
import type { Table } from "opinio/train";
import type { Class, Mark } from "../parts/words.js";
import { Digests } from "./digests.js";
import { analyzer } from "./models.js";
import { type OnProgress, pause, runs } from "./progress.js";
import { identify, otherCells, read, type Source } from "./source.js";

/** How many characters are judged between two looks at the page's messages. */
const RUN = 200_000;

/** The user's labels by text, so that they hold however the file is read. */
export type Corrections = ReadonlyMap<string, Class>;

/** What the page knows of the open file. */
export interface Overview extends Omit<Table, "rows" | "texts" | "lines" | "rowNumbers"> {
  /** The same for the same bytes. */
  id: string;
  /** The source in memory, where a change on the disk cannot reach it. */
  source: Source;
  total: number;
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

/** Loading the languages of just the texts that got no verdict spares a pass over all the others. */
async function judge(model: Analyzer, texts: string[], notes: Set<string>): Promise<Verdict[]> {
  const verdicts = model.classifyAll(texts);
  const unknown = texts.filter((_, at) => verdicts[at]?.label === "unknown");
  const loaded = model.languages.length;
  await model
    .prepare(unknown)
    .catch(() => notes.add("a language could not be downloaded, so some rows have no verdict"));
  if (model.languages.length === loaded) return verdicts;
  return verdicts.map((verdict, at) => (verdict.label === "unknown" ? model.classify(texts[at] ?? "") : verdict));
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
    readonly digests: Digests,
  ) {}

  /** Reads and tags a file, and starts on its themes. */
  static async open(source: Source, onProgress: OnProgress): Promise<Sheet> {
    onProgress({ stage: "reading" });
    const [{ table, bytes }, model] = await Promise.all([read(source), analyzer()]);
    const { rows, texts, lines, rowNumbers, ...facts } = table;
    if (texts.length === 0) throw new Error("the file has a header and no rows");
    const identified = identify(source, bytes);
    const filled = [...texts.keys()].filter((index) => texts[index]);
    const parts = runs(filled, (index) => texts[index] ?? "", RUN);
    const [verdicts, notes] = [new Array<Verdict | null>(texts.length).fill(null), new Set(table.notes)];
    const digests = new Digests(parts.length);
    try {
      for (const [done, part] of parts.entries()) {
        onProgress({ stage: "tagging", fraction: done / parts.length });
        const own = part.map((index) => texts[index] ?? "");
        const samples = new Map<string, string>();
        for (const [at, verdict] of (await judge(model, own, notes)).entries()) {
          verdicts[part[at] as number] = verdict;
          if (verdict.label !== "unknown") samples.set(verdict.language, own[at] ?? "");
        }
        digests.add(own, [...samples.values()]);
        await pause();
      }
    } catch (error) {
      digests.stop();
      throw error;
    }
    const kept = { ...source, file: source.file === "sample" ? source.file : new Blob([bytes]) };
    const overview = { ...facts, notes: [...notes], id: await identified, source: kept, total: texts.length };
    return new Sheet(overview, table, bytes, model, filled, verdicts, digests);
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
