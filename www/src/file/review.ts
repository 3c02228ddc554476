// One row of a file in full, and the buttons that correct its label.

import { button, byId, fill, h, own, set } from "../parts/dom.js";
import { highlighted, verdictPill } from "../parts/marks.js";
import { CLASSES, grouped, MARKS, type Mark, signed } from "../parts/words.js";
import { corrections, picked } from "../state.js";
import { correct } from "../storage.js";
import type { Marked } from "../worker/listing.js";
import type { Corrections, Described } from "../worker/sheet.js";

/** How each element that shows a correction brings itself up to date. */
const updates = new WeakMap<Element, () => void>();
corrections.watch(() => {
  for (const element of document.querySelectorAll(".follows-corrections")) updates.get(element)?.();
});

function following(element: HTMLElement, update: () => void): HTMLElement {
  element.classList.add("follows-corrections");
  updates.set(element, update);
  update();
  return element;
}

/** The label of a text of the open file: the user's, or else the model's. */
export function liveVerdict(text: string, mark: Mark): HTMLElement {
  const place = h("span");
  return following(place, () => fill(place, verdictPill(mark, corrections.get().get(text))));
}

/** A button for each label. Pressing the chosen one again takes the correction back. */
export function corrector(text: string): HTMLElement {
  const buttons = CLASSES.map((label) => {
    const isChosen = () => corrections.get().get(text) === label;
    const element = button(`button.small.${label}`, () => correct(text, isChosen() ? null : label), MARKS[label]);
    return following(element, () => set(element, { ariaPressed: String(isChosen()) }));
  });
  return set(h("div.row.corrector", h("span.faint", "It is"), ...buttons), { role: "group", ariaLabel: "Right label" });
}

/** Some rows that the dialog can step through. */
export interface ReviewList {
  count: number;
  at(place: number): Promise<Described & { marked?: Marked | undefined }>;
  /** The corrections of a file that is not the open one, whose rows can only be read. */
  fixed?: Corrections | undefined;
  onClose?(place: number): void;
}

let asked = 0;

/** Opens a row in the dialog. */
export async function openReview(list: ReviewList, place: number): Promise<void> {
  const ticket = ++asked;
  const dialog = byId<HTMLDialogElement>("review");
  const wasOpen = dialog.open;
  const step = (by: number) => place + by >= 0 && place + by < list.count && openReview(list, place + by);
  for (const [id, by] of [
    ["review-previous", -1],
    ["review-next", 1],
  ] as const) {
    // A disabled button would lose the focus.
    set(byId(id), { onclick: () => step(by), ariaDisabled: String(place + by < 0 || place + by >= list.count) });
  }
  dialog.onkeydown = ({ key, altKey, shiftKey }) => {
    if (!altKey && !shiftKey && /^Arrow(Left|Right)$/.test(key)) step(key === "ArrowLeft" ? -1 : 1);
  };
  dialog.onclose = () => list.onClose?.(place);

  const { number, text, evidence, cells, mark, score, marked } = await list.at(place);
  if (ticket !== asked || dialog.open !== wasOpen) return;
  const findSimilar = () => {
    dialog.close();
    picked.set(text);
    location.hash = "#recommend";
  };
  const words = (start: number, end: number) => highlighted(text, evidence, start, end);
  const prose = marked
    ? [
        ...words(0, marked.start),
        h(`span.passage.${marked.label}`, ...words(marked.start, marked.end)),
        ...words(marked.end, text.length),
      ]
    : words(0, text.length);
  const verdict = list.fixed ? verdictPill(mark, list.fixed.get(text)) : liveVerdict(text, mark);
  fill(byId("review-title"), `Row ${grouped(number)}`, verdict);
  fill(byId("review-place"), `${grouped(place + 1)} of ${grouped(list.count)}`);
  const facts = score === null ? cells : [...cells, ["Model’s score", signed(score)]];
  const hadFocus = byId("review-body").contains(document.activeElement);
  fill(
    byId("review-body"),
    own("p.prose", ...prose),
    facts.length > 0 && h("dl.cells", ...facts.flatMap(([name, cell]) => [h("dt", name), h("dd", cell)])),
    mark !== "empty" &&
      h("div.card-head", !list.fixed && corrector(text), button("button.small", findSimilar, "Find similar")),
  );
  if (hadFocus) byId("review-next").focus();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}
