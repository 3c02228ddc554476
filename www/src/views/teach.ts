// Teach it: adapts the model to a file's labels or ratings and to the user's corrections.

import type { ReadOptions, Report, Scores } from "opinio/train";
import { confusion } from "../parts/charts.js";
import { button, byId, type Child, download, fill, h, set } from "../parts/dom.js";
import { chips, highlighted, nothing, pill } from "../parts/marks.js";
import { corrector, openReview } from "../parts/review.js";
import { plainly, Status } from "../parts/status.js";
import { capitalized, counted, percent, side, signed, stem } from "../parts/words.js";
import { corrections, opened, pack } from "../state.js";
import type { Lesson } from "../worker/lessons.js";
import type { Overview } from "../worker/sheet.js";
import { clerk, scholar } from "../workers.js";

const DOUBTS = 4;
const LISTED = 14;
/** How much of a doubtful review shows before it is opened. */
const GLIMPSE = 280;

/** Words of praise beside words of criticism. */
function sides(words: { word: string; weight: number }[]): HTMLElement {
  const list = (title: string, kind: "positive" | "negative") => {
    const own = words.filter(({ weight }) => weight !== 0 && side(weight) === kind).map(({ word }) => word);
    return h("div", h("h3", title), chips(own.slice(0, LISTED), kind));
  };
  return h("div.halves", list("Praise", "positive"), list("Criticism", "negative"));
}

function report({ before, after, strongest }: Report): Child[] {
  const tile = (name: string, of: (scores: Scores) => number) => {
    const gain = before ? 100 * (of(after) - of(before)) : 0;
    const change = before && h(`span.change.${side(gain)}`, `${signed(gain, 1)} points`);
    const figures = h(
      "dd",
      before && h("span.before", `${percent(of(before), 1)} → `),
      h("strong", percent(of(after), 1)),
      change,
    );
    return h("div", h("dt", name), figures);
  };
  return [
    h(
      "dl.tiles",
      tile("Right label", (scores) => scores.accuracy),
      tile("Right side of zero", (scores) => scores.signAccuracy),
    ),
    nothing(`Before and after, on ${counted(after.examples, "example")}, by cross-validation.`),
    h("div.halves", before && confusion("Verdicts before", before), confusion("Verdicts after", after)),
    sides(strongest.map(({ feature, weight }) => ({ word: feature, weight }))),
  ];
}

/** Starts the view, and gives what to do when it is shown. */
export function startTeach(): () => void {
  const [grades, use] = [byId<HTMLSelectElement>("teach-grades"), byId<HTMLInputElement>("teach-use")];
  const [scale, labels] = [byId<HTMLInputElement>("teach-scale"), byId<HTMLInputElement>("teach-labels")];
  const counting = new Status(byId("teach-grades-status"));
  const [training, extracting] = [new Status(byId("teach-train-status")), new Status(byId("teach-lexicon-status"))];
  let [file, examples, firstDoubt, packs] = [null as Overview | null, 0, 0, 0];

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
      `${counted(examples, "example")} from the file, and ${counted(size, "correction")}.`;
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
      counting.alert(capitalized(plainly(error)));
    };
    examples = (await counting.run(() => scholar.call("countExamples", lesson(overview)), { onFailure })) ?? 0;
    showCount();
  }

  async function showDoubts(): Promise<void> {
    const doubts = await clerk.call("doubts", { start: firstDoubt, count: DOUBTS });
    const entries = doubts.map(({ index, text, evidence, mark }) => {
      const isCut = text.length > GLIMPSE;
      const shown = isCut ? text.slice(0, GLIMPSE).replace(/\s\S*$/, "") : text;
      const words = highlighted(
        shown,
        evidence.filter(({ end }) => end <= shown.length),
      );
      const more = isCut && button("button.link", () => openReview(index), "read on");
      return h("li", h("p", pill(mark), " ", ...words, isCut && "… ", more), corrector(text));
    });
    fill(byId("teach-doubts"), ...entries);
  }

  function offerGrades({ columns, chosen }: Overview): void {
    const group = (kind: string, label: string) => {
      const others = columns.filter((name) => name !== chosen.text);
      return set(h("optgroup", ...others.map((name) => new Option(`${label} in “${name}”`, `${kind}:${name}`))), {
        label,
      });
    };
    fill(grades, new Option("My corrections alone", ""), group("label", "Labels"), group("rating", "Ratings"));
    grades.value = chosen.label ? `label:${chosen.label}` : chosen.rating ? `rating:${chosen.rating}` : "";
    [scale.value, labels.value, firstDoubt] = ["", "", 0];
  }

  function refresh(): void {
    const overview = opened.get();
    if (!overview || byId("view-teach").hidden) return;
    byId("teach-steps").hidden = false;
    const isNew = overview.source.key !== file?.source.key;
    file = overview;
    if (isNew) {
      offerGrades(overview);
      count();
    }
    showDoubts();
  }

  byId("teach-train").onclick = async () => {
    const overview = file;
    if (!overview) return;
    const onCancel = () => scholar.call("cancel", "training");
    const trained = await training.run((report) => scholar.call("train", lesson(overview), report), { onCancel });
    if (!trained) return;
    fill(byId("teach-report"), ...report(trained.report));
    byId("teach-pack").hidden = false;
    byId("teach-download").onclick = () => download(`${stem(overview.source.name)}.pack`, trained.pack);
    const adapted = { key: String(++packs), bytes: trained.pack };
    use.onchange = () => pack.set(use.checked ? adapted : null);
    if (use.checked) pack.set(adapted);
  };
  byId("teach-extract").onclick = async () => {
    const overview = file;
    if (!overview) return;
    const onCancel = () => scholar.call("cancel", "extraction");
    const found = await extracting.run((report) => scholar.call("extractLexicon", lesson(overview), report), {
      onCancel,
    });
    if (!found) return;
    const words = found.words.map(({ word, polarity }) => ({ word, weight: polarity }));
    fill(byId("teach-lexicon"), sides(words), nothing(`The best of ${counted(words.length, "word")}.`));
    byId("teach-words").hidden = false;
    byId("teach-download-lexicon").onclick = () => download(`${stem(overview.source.name)}-lexicon.csv`, found.csv);
  };
  byId("teach-more").onclick = () => {
    firstDoubt += DOUBTS;
    showDoubts();
  };
  byId("teach-clear").onclick = () => {
    if (!confirm(`Clear ${counted(corrections.get().size, "correction")}?`)) return;
    corrections.set(new Map());
    byId("teach-more").focus();
  };
  for (const control of [grades, scale, labels]) control.onchange = count;
  corrections.watch(showCount);
  opened.watch(refresh);
  return refresh;
}
