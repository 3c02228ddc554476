// One row of the file in full, and the buttons that correct its label.

import { type Class, corrections, opened, picked } from "../state.js";
import { clerk } from "../workers.js";
import { button, byId, fill, h, set } from "./dom.js";
import { highlighted, pill } from "./marks.js";
import { CLASSES, grouped, MARKS, signed } from "./words.js";

/** How each corrector shows its text's label. One text may have two, in a list and in the dialog. */
const updates = new WeakMap<Element, () => void>();
corrections.watch(() => {
  for (const element of document.querySelectorAll(".corrector")) updates.get(element)?.();
});

/** A button for each label. Pressing the chosen one again takes the correction back. */
export function corrector(text: string): HTMLElement {
  const showChoice = () => {
    for (const [at, label] of CLASSES.entries()) {
      buttons[at]?.setAttribute("aria-pressed", String(corrections.get().get(text) === label));
    }
  };
  const choose = (label: Class) => {
    const labels = new Map(corrections.get());
    if (labels.get(text) === label) labels.delete(text);
    else labels.set(text, label);
    corrections.set(labels);
  };
  const buttons = CLASSES.map((label) => button(`button.small.${label}`, () => choose(label), MARKS[label]));
  showChoice();
  const element = set(h("div.row.corrector", h("span.faint", "It is"), ...buttons), {
    role: "group",
    ariaLabel: "Right label",
  });
  updates.set(element, showChoice);
  return element;
}

/** Opens a row in the dialog. */
export async function openReview(index: number): Promise<void> {
  const { text, evidence, cells, mark, score } = await clerk.call("describe", index);
  const dialog = byId<HTMLDialogElement>("review");
  const { columns = [], chosen } = opened.get() ?? {};
  const facts = columns.flatMap((name, at) =>
    name !== chosen?.text && cells[at] ? [h("dt", name), h("dd", cells[at])] : [],
  );
  const findSimilar = () => {
    dialog.close();
    picked.set(text);
    location.hash = "#recommend";
  };
  fill(byId("review-title"), `Row ${grouped(index + 1)}`, pill(mark), score !== null && h("span.faint", signed(score)));
  fill(
    byId("review-body"),
    h("p.prose", ...highlighted(text, evidence)),
    facts.length > 0 && h("dl.cells", ...facts),
    mark !== "empty" && h("div.card-head", corrector(text), button("button.small", findSimilar, "Find similar")),
  );
  dialog.showModal();
}
