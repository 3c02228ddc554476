// A table of any length. It has only the rows in sight, and stands still while its frame scrolls.

import type { Arrangement, Overview, Row } from "../worker/sheet.js";
import { clerk } from "../workers.js";
import { button, fill, h, set } from "./dom.js";
import { pill } from "./marks.js";
import { grouped, signed } from "./words.js";

const IN_SIGHT = 12;
/** The height of a row, as the style sheet has it. */
const ROW_REM = 2.5;
/** Browsers lay out nothing taller than some millions of pixels. */
const MOST_REM = 400_000;

type Order = Pick<Arrangement, "by" | "descending">;

/** One line of the table. Its elements stay while its content changes, so the focus stays too. */
class Line {
  readonly element: HTMLTableRowElement;
  #cells: HTMLElement[];
  #index = 0;

  constructor(width: number, onOpen: (index: number) => void) {
    const opener = set(h("button.text"), { type: "button" });
    const others = Array.from({ length: width - 1 }, () => h("td"));
    const ours = [h("td.number"), h("td"), h("td.number")];
    this.#cells = [...ours, opener, ...others];
    this.element = set(h("tr", ...ours, h("td", opener), ...others), { onclick: () => onOpen(this.#index) });
  }

  show(row: Row | undefined, place: number): void {
    this.element.hidden = !row;
    if (!row) return;
    this.#index = row.index;
    this.element.ariaRowIndex = String(place + 2);
    const [text = "", ...others] = row.cells;
    const score = row.score !== null && signed(row.score);
    const contents = [grouped(row.index + 1), pill(row.mark), score, text.trim() || "(no text)", ...others];
    for (const [at, cell] of this.#cells.entries()) fill(cell, contents[at]);
  }
}

export class Grid {
  readonly element: HTMLElement;
  order: Order = { by: "index", descending: false };
  #table = h("table");
  #runway = h("div.runway", this.#table);
  #lines: Line[] = [];
  #count = 0;
  #isAsking = false;
  #isStale = false;

  constructor(
    private readonly onSort: () => void,
    private readonly onOpen: (index: number) => void,
  ) {
    const properties = { tabIndex: 0, ariaLabel: "Tagged reviews", onscroll: () => this.#refresh() };
    this.element = set(h("section.grid", this.#runway), properties);
  }

  /** Takes the columns of a new file. */
  reset({ columns, shown }: Overview): void {
    this.order = { by: "index", descending: false };
    const heads: HTMLElement[] = [];
    const head = (name: string, by: Order["by"], kind: string) => {
      const sort = () => {
        this.order = { by, descending: this.order.by === by && !this.order.descending };
        for (const other of heads) other.ariaSort = null;
        cell.ariaSort = this.order.descending ? "descending" : "ascending";
        this.onSort();
      };
      const cell = set(h(`th.${kind}`, button("button", sort, name)), { scope: "col", title: name });
      heads.push(cell);
    };
    head("Row", "index", "number");
    head("Verdict", "mark", "mark");
    head("Score", "score", "number");
    for (const [at, column] of shown.entries()) head(columns[column] ?? "", column, at === 0 ? "text" : "other");
    this.#lines = Array.from({ length: IN_SIGHT }, () => new Line(shown.length, this.onOpen));
    for (const line of this.#lines) line.show(undefined, 0);
    this.#table.style.setProperty("--others", String(shown.length - 1));
    fill(this.#table, h("thead", h("tr", ...heads)), h("tbody", ...this.#lines.map((line) => line.element)));
  }

  /** Shows the top of `count` newly arranged rows. */
  show(count: number): void {
    this.#count = count;
    this.#table.ariaRowCount = String(count + 1);
    this.#runway.style.height = `${Math.min((count + 1) * ROW_REM, MOST_REM)}rem`;
    this.element.scrollTop = 0;
    this.#refresh();
  }

  /** Asks for the rows in sight, one question at a time however fast the frame scrolls. */
  async #refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        const { scrollTop, scrollHeight, clientHeight } = this.element;
        const share = Math.min(Math.max(scrollTop / Math.max(scrollHeight - clientHeight, 1), 0), 1);
        const start = Math.round(share * Math.max(this.#count - IN_SIGHT, 0));
        const rows = await clerk.call("rows", { start, count: IN_SIGHT });
        for (const [at, line] of this.#lines.entries()) line.show(rows[at], start + at);
      }
    } finally {
      this.#isAsking = false;
    }
  }
}
