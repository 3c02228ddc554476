// The rows of the open file that the page lists: filtered, sorted, and cut to what matters in each.

import { type Class, type Mark, shortened } from "../parts/words.js";
import { trainer } from "./models.js";
import { find, folded } from "./search.js";
import { type Described, describe, type Sheet } from "./sheet.js";
import { otherCells } from "./source.js";
import type { Themes } from "./themes.js";

/** How much of a review is listed. A passage is always listed whole. */
const EXCERPT = 330;
const CELLS = 4;
const CELL_LENGTH = 40;

/** Which rows to list, and in what order. */
export interface Arrangement {
  search: string;
  /** The rows' label or, with a theme, that of their passages; or else "corrected" or "mismatch". */
  only: string;
  theme: string | null;
  group: string | null;
  by: "index" | "score" | number;
  descending: boolean;
}

/** A part of a text to mark: a theme's passage, or what was searched for. */
export interface Marked {
  start: number;
  end: number;
  label: Mark | "found";
}

export interface ListedRow {
  number: number;
  mark: Mark;
  correction: Class | undefined;
  /** The excerpt before its marked part, that part, and the rest. */
  parts: [string, string, string];
  marked: Marked["label"] | undefined;
  cells: [string, string][];
}

function excerpt(text: string, { start, end } = { start: 0, end: 0 }): ListedRow["parts"] {
  const room = Math.max(EXCERPT - (end - start), EXCERPT / 3);
  const from = Math.max(Math.min(start - room / 2, text.length - (end - start) - room), 0) | 0;
  const to = (end + room - (start - from)) | 0;
  const before = text.slice(from, start);
  return [
    from > 0 ? `…${before.replace(/^\S*\s/, "")}` : before,
    text.slice(start, end),
    shortened(text.slice(end), to - end),
  ];
}

export class Listing {
  #order: number[] = [];
  #passages: Map<number, Marked> | null = null;
  #query = "";
  #by: Arrangement["by"] = "index";
  #folded: string[] | undefined;
  readonly #ranks = new Map<number, (number | null)[]>();

  constructor(
    private readonly sheet: Sheet,
    private readonly themes: Themes,
  ) {}

  /** Each row's value in a column: its number or date, or else its place in the alphabet. */
  async #ranksIn(column: number): Promise<(number | null)[]> {
    const cells = this.sheet.table.rows.map((row) => row[column]?.trim().slice(0, EXCERPT) ?? "");
    const values = (await trainer()).sortKeys(cells);
    if (values) return values;
    const sorted = [...new Set(cells)].filter(Boolean).sort(new Intl.Collator(undefined, { numeric: true }).compare);
    const places = new Map(sorted.map((cell, place) => [cell, place]));
    return cells.map((cell) => places.get(cell) ?? null);
  }

  /** Filters and sorts the rows, and gives their number. Rows without a value go last. */
  async arrange({ search, only, theme, group, by, descending }: Arrangement): Promise<number> {
    const { sheet, themes } = this;
    const { rows, columns } = sheet.table;
    if (typeof by === "number" && !this.#ranks.has(by)) this.#ranks.set(by, await this.#ranksIn(by));
    const [query, passages] = [folded(search.trim()), theme === null ? null : themes.passages(theme)];
    if (query) this.#folded ??= rows.map((row) => folded(row.join("\n")));
    const [mismatches, groups] = [themes.mismatches(), columns.indexOf(themes.groupColumn)];
    const isWanted = (index: number) => {
      if (only === "corrected") return sheet.correction(index) !== undefined;
      if (only === "mismatch") return mismatches.has(index);
      return !only || only === (passages ? passages.get(index)?.label : sheet.mark(index));
    };
    const order = [...(passages ?? rows).keys()].filter(
      (index) =>
        isWanted(index) &&
        (group === null || (sheet.text(index) && rows[index]?.[groups]?.trim() === group)) &&
        (!query || this.#folded?.[index]?.includes(query)),
    );
    const keys =
      typeof by === "number"
        ? this.#ranks.get(by)
        : rows.map((_, index) => (by === "score" ? sheet.score(index) : index));
    this.#order = order.sort((first, second) => {
      const [a, b] = [keys?.[first] ?? null, keys?.[second] ?? null];
      return a === null || b === null ? Number(a === null) - Number(b === null) : descending ? b - a : a - b;
    });
    [this.#passages, this.#query, this.#by] = [passages, query, by];
    return order.length;
  }

  rows(start: number, count: number): ListedRow[] {
    const { sheet } = this;
    const { table } = sheet;
    const first = [table.columns[this.#by as number], table.chosen.rating, table.dateColumn, this.themes.groupColumn];
    const rank = ([name]: [string, string]) => (first.includes(name) ? first.indexOf(name) : first.length);
    return this.#order.slice(start, start + count).map((index) => {
      const marked = this.#marked(index);
      const cells = otherCells(table, index).sort((a, b) => rank(a) - rank(b));
      return {
        number: table.rowNumbers[index] ?? 0,
        mark: sheet.mark(index),
        correction: sheet.correction(index),
        parts: excerpt(sheet.text(index), marked),
        marked: marked?.label,
        cells: cells
          .slice(0, CELLS)
          .map(([name, cell]) => [name, cell.length > CELL_LENGTH ? `${cell.slice(0, CELL_LENGTH)}…` : cell]),
      };
    });
  }

  /** The row at a place in the list. */
  describe(place: number): Described & { marked: Marked | undefined } {
    const index = this.#order[place] ?? 0;
    return { ...describe(this.sheet.table, this.sheet.model, index), marked: this.#passages?.get(index) };
  }

  #marked(index: number): Marked | undefined {
    const found = this.#query ? find(this.sheet.text(index), this.#query) : undefined;
    return this.#passages?.get(index) ?? (found && { ...found, label: "found" });
  }
}
