// Teach it: adapts the model to a file's labels or ratings and to the user's corrections.

import type { ReadOptions } from "opinio/train";
import { placePicker } from "../../file/picker.js";
import { corrector, liveVerdict, openReview } from "../../file/review.js";
import { button, byId, download, fill, h, inLines, own, set } from "../../parts/dom.js";
import { highlighted, nothing } from "../../parts/marks.js";
import { Status } from "../../parts/status.js";
import { counted, shortened, stem } from "../../parts/words.js";
import { corrections, opened, pack } from "../../state.js";
import { clearCorrections, keepPack } from "../../storage.js";
import type { Lesson } from "../../worker/lessons.js";
import type { Described, Overview } from "../../worker/sheet.js";
import { fileWorker, jobWorker } from "../../workers.js";
import { report, sides } from "./report.js";

const DOUBTS = 4;
/** How much of a doubtful review shows before it is opened. */
const GLIMPSE = 280;

function doubt({ text, evidence, mark }: Described, place: number, all: Described[]): HTMLElement {
  const isCut = text.length > GLIMPSE;
  const end = isCut ? shortened(text, GLIMPSE).length - "…".length : text.length;
  const list = { count: all.length, at: async (at: number) => all[at] as Described };
  const more = isCut && button("button.link", () => openReview(list, place), "read on");
  const words = inLines(own("span", ...highlighted(text, evidence, 0, end), isCut && "… "));
  return h("li", h("p", liveVerdict(text, mark), " ", words, more), corrector(text));
}

/** Starts the view, and gives what to do when it is shown. */
export function startTeach(): () => void {
  const grades = byId<HTMLSelectElement>("teach-grades");
  const [scale, labels] = [byId<HTMLInputElement>("teach-scale"), byId<HTMLInputElement>("teach-labels")];
  const counting = new Status(byId("teach-grades-status"));
  const [training, extracting] = [new Status(byId("teach-train-status")), new Status(byId("teach-lexicon-status"))];
  let [file, examples, firstDoubt] = [null as Overview | null, null as number | null, 0];
  const blanks = ["teach-report", "teach-lexicon"].map((id) => [byId(id), ...byId(id).childNodes] as const);

  function lesson({ source }: Overview): Lesson {
    const [kind, column = ""] = grades.value.split(/:(.*)/s);
    const options: ReadOptions =
      kind === "rating"
        ? { ratingColumn: column, ...(scale.value && { scale: scale.valueAsNumber }) }
        : { labelColumn: column, ...(labels.value.trim() && { labels: labels.value }) };
    return { source, grades: kind ? options : null, corrections: corrections.get() };
  }

  function showCount(): void {
    const { size } = corrections.get();
    byId("teach-count").textContent =
      examples === null ? "" : `${counted(examples, "example")} from the file, and ${counted(size, "correction")}.`;
    byId("teach-clear").hidden = size === 0;
  }

  async function count(): Promise<void> {
    const overview = file;
    if (!overview) return;
    const isRating = grades.value.startsWith("rating");
    byId("teach-scale-field").hidden = !isRating;
    const hasMeanings = () => set(byId("teach-labels-field"), { hidden: isRating || !grades.value });
    if (labels.value) hasMeanings();
    else byId("teach-labels-field").hidden = true;
    const onFailure = (error: unknown) => {
      hasMeanings();
      counting.fail(error);
    };
    examples = (await counting.run(() => jobWorker.call("countExamples", lesson(overview)), { onFailure })) ?? 0;
    showCount();
  }

  async function showDoubts(): Promise<void> {
    fill(byId("teach-doubts"), ...(await fileWorker.call("doubts", firstDoubt, DOUBTS)).map(doubt));
  }

  function offerGrades({ columns, textColumns, chosen, source }: Overview): void {
    const group = (kind: string, label: string) => {
      const others = columns.filter((name) => !textColumns.includes(name));
      return set(h("optgroup", ...others.map((name) => new Option(`${label} in “${name}”`, `${kind}:${name}`))), {
        label,
      });
    };
    fill(grades, new Option("My corrections alone", ""), group("label", "Labels"), group("rating", "Ratings"));
    grades.value = chosen.label ? `label:${chosen.label}` : chosen.rating ? `rating:${chosen.rating}` : "";
    [scale.value, labels.value, firstDoubt] = [String(source.options.scale ?? ""), "", 0];
  }

  /** Takes away what was found in the last file, and stops looking for more. */
  function forget(): void {
    for (const kind of ["training", "extraction"]) jobWorker.call("cancel", kind);
    for (const status of [counting, training, extracting]) status.clear();
    for (const [place, ...children] of blanks) fill(place, ...children);
    byId("teach-words").hidden = true;
    fill(byId("teach-doubts"));
    examples = null;
  }

  function refresh(): void {
    const overview = opened.get();
    if (!overview || byId("view-teach").hidden) return;
    byId("teach-steps").hidden = false;
    const isNew = overview.source.key !== file?.source.key;
    file = overview;
    if (isNew) {
      forget();
      offerGrades(overview);
      count();
    }
    showCount();
    showDoubts();
  }

  byId("teach-train").onclick = async () => {
    const overview = file;
    if (!overview) return;
    const hasOwnLabels = grades.value !== "";
    const onCancel = () => jobWorker.call("cancel", "training");
    const trained = await training.run((onProgress) => jobWorker.call("train", lesson(overview), onProgress), {
      onCancel,
    });
    if (!trained) return;
    fill(byId("teach-report"), ...report(trained.report, hasOwnLabels));
    keepPack({ name: `${stem(overview.source.name)}.pack`, bytes: trained.pack }, pack.get() !== null);
  };
  byId("teach-extract").onclick = async () => {
    const overview = file;
    if (!overview) return;
    const onCancel = () => jobWorker.call("cancel", "extraction");
    const found = await extracting.run((onProgress) => jobWorker.call("extractLexicon", lesson(overview), onProgress), {
      onCancel,
    });
    if (!found) return;
    const words = found.words.map(({ word, polarity }): [string, number] => [word, polarity]);
    fill(
      byId("teach-lexicon"),
      sides(["Praise", "Criticism"], words),
      nothing(`The best of ${counted(words.length, "word")}.`),
    );
    byId("teach-words").hidden = false;
    byId("teach-download-lexicon").onclick = () => download(`${stem(overview.source.name)}-lexicon.csv`, found.csv);
  };
  byId("teach-more").onclick = () => {
    firstDoubt += DOUBTS;
    showDoubts();
  };
  byId("teach-clear").onclick = () => {
    if (!confirm(`Clear ${counted(corrections.get().size, "correction")}?`)) return;
    clearCorrections();
    byId("teach-more").focus();
  };
  for (const control of [grades, scale, labels]) control.onchange = count;
  corrections.watch(showCount);
  opened.watch(refresh);
  return () => {
    placePicker(byId("teach-picker"));
    refresh();
  };
}
