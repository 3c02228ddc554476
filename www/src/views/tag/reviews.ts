// The list of a file's reviews, a page at a time.

import { openReview } from "../../file/review.js";
import { button, byId, fill, h, inLines, own, set } from "../../parts/dom.js";
import { nothing, verdictPill } from "../../parts/marks.js";
import { Status } from "../../parts/status.js";
import { CLASSES, grouped, MARKS, type Mark } from "../../parts/words.js";
import { opened } from "../../state.js";
import type { Arrangement, ListedRow } from "../../worker/listing.js";
import type { Overview } from "../../worker/sheet.js";
import { fileWorker } from "../../workers.js";

const PAGE = 6;
/** How long typing must pause before the rows are searched, in milliseconds. */
const SEARCH_DELAY = 120;
const OF_THEME = { positive: "Praise", neutral: "Neither", negative: "Criticism" };

export class ReviewPages {
  /** Whose reviews are listed. */
  scope: Pick<Arrangement, "theme" | "group"> = { theme: null, group: null };
  readonly #search = byId<HTMLInputElement>("tag-search");
  readonly #only = byId<HTMLSelectElement>("tag-label");
  readonly #by = byId<HTMLSelectElement>("tag-sort");
  readonly #descending = byId("tag-descending");
  readonly #page = byId<HTMLInputElement>("tag-page");
  readonly #status = new Status(byId("tag-status"));
  #count = 0;
  #start = 0;

  /** `onRead` is called when the user leaves the dialog. */
  constructor(private readonly onRead: () => void) {
    let timer = 0;
    this.#search.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.arrange(), SEARCH_DELAY);
    };
    this.#only.onchange = this.#by.onchange = () => this.arrange();
    this.#descending.onclick = () => {
      this.#descending.ariaPressed = String(this.#descending.ariaPressed !== "true");
      this.arrange();
    };
    this.#page.onchange = () => this.#turnTo(((this.#page.valueAsNumber || 1) - 1) * PAGE);
    byId("tag-previous").onclick = () => this.#turnTo(this.#start - PAGE);
    byId("tag-next").onclick = () => this.#turnTo(this.#start + PAGE);
  }

  /** Takes the columns of a new file. */
  reset({ columns }: Overview): void {
    this.scope = { theme: null, group: null };
    [this.#search.value, this.#only.value, this.#descending.ariaPressed] = ["", "", "false"];
    const ours = [new Option("File order", "index"), new Option("By score", "score")];
    fill(this.#by, ...ours, ...columns.map((name, at) => new Option(`By ${name}`, String(at))));
  }

  /** Lists the reviews of a theme, of a group or of neither, and nothing less than all of them. */
  limitTo(scope: Partial<ReviewPages["scope"]>): void {
    this.scope = { theme: null, group: null, ...scope };
    [this.#search.value, this.#only.value] = ["", ""];
  }

  /** Offers the filters that would find something. */
  offer(counts: Record<Mark, number>, hasCorrections: boolean, mismatches: number): void {
    const chosen = this.#only.value;
    const names = this.scope.theme === null ? MARKS : OF_THEME;
    const rare = (["unknown", "empty"] as const).filter((mark) => this.scope.theme === null && counts[mark] > 0);
    fill(
      this.#only,
      new Option(this.scope.theme === null ? "All verdicts" : "All mentions", ""),
      ...CLASSES.map((label) => new Option(names[label], label)),
      ...rare.map((mark) => new Option(`${MARKS[mark]} (${grouped(counts[mark])})`, mark)),
      hasCorrections && new Option("Corrected", "corrected"),
      mismatches > 0 && new Option(`At odds with rating (${grouped(mismatches)})`, "mismatch"),
    );
    this.#only.value = chosen;
    if (this.#only.selectedIndex < 0) this.#only.value = "";
  }

  /** Filters and sorts again, and shows the first page or else the same one. */
  async arrange(keepsPage = false): Promise<void> {
    const by = this.#by.value;
    const arrangement: Arrangement = {
      ...this.scope,
      search: this.#search.value,
      only: this.#only.value,
      by: by === "index" || by === "score" ? by : Number(by),
      descending: this.#descending.ariaPressed === "true",
    };
    const count = await this.#status.run(() => fileWorker.call("arrange", arrangement));
    if (count === undefined) return;
    this.#count = count;
    await this.show(keepsPage ? this.#start : 0);
  }

  /** Draws the page that holds a place. */
  async show(place = this.#start): Promise<void> {
    const [count, total] = [this.#count, opened.get()?.total ?? 0];
    const pages = Math.max(Math.ceil(count / PAGE), 1);
    const page = Math.min(Math.max(Math.floor(place / PAGE), 0), pages - 1);
    const start = page * PAGE;
    this.#start = start;
    const rows = await fileWorker.call("rows", start, PAGE);
    const list = byId("tag-rows");
    const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement as HTMLButtonElement);
    const entries = rows.map((row, at) => this.#entry(row, start + at));
    fill(list, entries.length > 0 ? h("ol.entries", ...entries) : nothing("No review fits."));
    list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    fill(byId("tag-count"), count === total ? grouped(total) : `${grouped(count)} of ${grouped(total)}`);
    fill(byId("tag-pages"), `of ${grouped(pages)}`);
    set(this.#page, { value: String(page + 1), max: String(pages) });
    byId("tag-pager").hidden = pages === 1;
    byId("tag-previous").ariaDisabled = String(page === 0);
    byId("tag-next").ariaDisabled = String(page === pages - 1);
  }

  async #turnTo(place: number): Promise<void> {
    await this.show(place);
    const list = byId("tag-rows");
    if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  #entry({ number, mark, correction, parts, marked, cells }: ListedRow, place: number): HTMLElement {
    const onClose = async (last: number) => {
      await this.show(last);
      byId("tag-rows").querySelectorAll("button")[last % PAGE]?.focus();
      this.onRead();
    };
    const open = () => openReview({ count: this.#count, at: (at) => fileWorker.call("describe", at), onClose }, place);
    const facts = cells.map(([name, cell]) => h("span.fact", h("span.faint", `${name} `), cell));
    return h(
      "li",
      h("div.row", verdictPill(mark, correction), ...facts, button("button.link", open, `Row ${grouped(number)}`)),
      set(inLines(own("p", parts[0], marked && h(`mark.passage.${marked}`, parts[1]), parts[2])), {
        // Selecting words to copy them is no request to open the review.
        onclick: () => getSelection()?.isCollapsed && open(),
      }),
    );
  }
}
