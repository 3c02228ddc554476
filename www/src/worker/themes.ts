// The open file's summary, under the user's edits.

import type { Summary } from "opinio";
import type { Table } from "opinio/train";
import { type DrawnSummary, QUOTED_MISMATCHES } from "../summary/data.js";
import { trainer } from "./models.js";
import type { OnProgress } from "./progress.js";
import type { Sheet } from "./sheet.js";

/** A column with more values than this, or fewer rows for each, is not offered for groups. */
const MOST_GROUPS = 500;
const LEAST_ROWS_A_GROUP = 2;

/** One thing that the user did to the themes. Renaming a theme to another's name merges the two. */
export type Edit =
  | { kind: "add"; name: string; words: string[] }
  | { kind: "rename" | "merge"; name: string; to: string }
  | { kind: "hide"; name: string };

export interface SummarySettings {
  edits: Edit[];
  /** By default the first that could serve; "" for none. */
  groupColumn?: string;
  dateOrder?: "dmy" | "mdy";
}

/** What the page draws. */
export interface SummaryView {
  summary: DrawnSummary;
  /** The texts of the first mismatches, for a report. */
  texts: Record<number, string>;
  groupColumns: string[];
  groupColumn: string;
  /** Why the ratings or the dates were left out. */
  problems: { ratings?: string; dates?: string };
}

/** A later edit speaks of the names that earlier ones gave; the package's options speak of the first names. */
function optionsOf(edits: Edit[]) {
  const [themes, rename, hide] = [new Map<string, string[]>(), new Map<string, string>(), [] as string[]];
  for (const edit of edits) {
    if (edit.kind === "add") themes.set(edit.name, [...(themes.get(edit.name) ?? []), ...edit.words]);
    else if (edit.kind === "hide") hide.push(edit.name);
    else {
      for (const [first, name] of rename) if (name === edit.name) rename.set(first, edit.to);
      if (!rename.has(edit.name)) rename.set(edit.name, edit.to);
    }
  }
  return { themes: Object.fromEntries(themes), rename: Object.fromEntries(rename), hide };
}

function groupColumnsOf({ columns, rows, textColumns, chosen, dateColumn }: Table): string[] {
  const most = Math.min(MOST_GROUPS, rows.length / LEAST_ROWS_A_GROUP);
  const taken = [...textColumns, chosen.rating, chosen.label, dateColumn];
  const valuesOf = (column: number) => {
    const values = new Set<string>();
    for (const row of rows) if (row[column] && values.add(row[column]).size > most) return [];
    return [...values];
  };
  const found = columns.map((name, column) => ({ name, values: taken.includes(name) ? [] : valuesOf(column) }));
  // Whole numbers are more often counts or marks than names.
  const isNumeric = (values: string[]) => Number(values.every((value) => /^\d+$/.test(value)));
  return found
    .filter(({ values }) => values.length > 1)
    .sort((a, b) => isNumeric(a.values) - isNumeric(b.values))
    .map(({ name }) => name);
}

export class Themes {
  /** Its indexes count the sheet's filled rows. */
  summary: Summary | undefined;
  groupColumn = "";
  #groupColumns: string[] | undefined;
  #ratings: Promise<({ rating?: number | null; scale?: number | null } | null)[]> | undefined;

  constructor(private readonly sheet: Sheet) {}

  async summarize(settings: SummarySettings, onProgress: OnProgress): Promise<SummaryView> {
    const { sheet } = this;
    const { table, model, filled } = sheet;
    const problems: SummaryView["problems"] = {};
    this.#ratings ??= trainer().then((reader) =>
      table.chosen.rating ? reader.readReviews(table, sheet.overview.source.options) : [],
    );
    const ratings = await this.#ratings.catch((error: Error) => {
      problems.ratings = error.message;
      return null;
    });
    this.#groupColumns ??= groupColumnsOf(table);
    const groupColumns = this.#groupColumns;
    const wanted = settings.groupColumn;
    const groupColumn = wanted === "" ? "" : (groupColumns.find((name) => name === wanted) ?? groupColumns[0] ?? "");
    const digests = await sheet.batch.digests(onProgress);

    const summarize = (dateColumn: string | null) => {
      const [dates, groups] = [dateColumn, groupColumn].map((name) => (name ? table.columns.indexOf(name) : -1));
      const reviews = filled.map((index) => ({
        text: sheet.text(index),
        label: sheet.correction(index),
        rating: ratings?.[index]?.rating ?? undefined,
        scale: ratings?.[index]?.scale ?? undefined,
        date: table.rows[index]?.[dates as number] || undefined,
        group: table.rows[index]?.[groups as number]?.trim() || undefined,
      }));
      return model.summarize(reviews, { ...optionsOf(settings.edits), dateOrder: settings.dateOrder, digests });
    };
    try {
      this.summary = summarize(table.dateColumn);
    } catch (error) {
      if (!table.dateColumn) throw error;
      this.summary = summarize(null);
      problems.dates = (error as Error).message;
    }
    this.groupColumn = groupColumn;

    const { aspects, themes, ...rest } = this.summary;
    const quoted = rest.mismatches.slice(0, QUOTED_MISMATCHES);
    const texts = Object.fromEntries(quoted.map(({ index }) => [index, sheet.text(filled[index] as number)]));
    const summary = { ...rest, themes: themes.map(({ mentions, ...theme }) => theme) };
    return { summary, texts, groupColumns, groupColumn, problems };
  }

  /** The passage of each row that counts for a theme. */
  passages(name: string) {
    const mentions = this.summary?.themes.find((theme) => theme.name === name)?.mentions ?? [];
    return new Map(mentions.map((passage) => [this.sheet.filled[passage.index] as number, passage]));
  }

  /** The rows whose ratings contradict their texts. */
  mismatches(): Set<number> {
    return new Set(this.summary?.mismatches.map(({ index }) => this.sheet.filled[index] as number));
  }

  /** The names of each row's themes, as `opinio tag` writes them. */
  column(): string[] | undefined {
    if (!this.summary) return undefined;
    const names = this.sheet.verdicts.map((): string[] => []);
    for (const { name } of this.summary.themes) for (const row of this.passages(name).keys()) names[row]?.push(name);
    return names.map((own) => own.join(", "));
  }
}
