// Try it: the verdict on a text as it is typed.

import type { Analysis, Explanation, MetaFeatures } from "opinio";
import { bars, gauge, histogram, patterns } from "../parts/charts.js";
import { button, byId, fill, h, set } from "../parts/dom.js";
import { chips, highlighted, nothing, pill, strongest } from "../parts/marks.js";
import { plainly, Status } from "../parts/status.js";
import { CLASSES, capitalized, MARKS, percent, side, signed } from "../parts/words.js";
import { pack } from "../state.js";
import { typist } from "../workers.js";

const LISTED = 6;
const EXAMPLES = new Map([
  [
    "Headphones",
    "Wonderful sound, and the ear pads are really comfortable, even on a long flight. The app is clumsy, " +
      "and the microphone is not very good. But the battery life is excellent, so I would happily buy them again.",
  ],
  [
    "Hotel",
    "The location is great, but that is where the good news ends. Our room was dirty, the shower never worked " +
      "and the staff were rude when we complained. I wouldn't stay here again.",
  ],
  ["Plain fact", "The parcel arrived on Tuesday with a cable and a printed manual."],
  [
    "По-русски",
    "Экран яркий, камера снимает прекрасно даже вечером. Батарея слабая, но в целом телефон отличный, очень доволен.",
  ],
]);

const languageNames = new Intl.DisplayNames("en", { type: "language" });

function showVerdict(text: string, explanation: Explanation, isAdapted = false): void {
  const { label, language, evidence, mixed } = explanation;
  // The line end keeps the room of a last empty line.
  fill(byId("try-marks"), ...highlighted(text, evidence), "\n");
  const verdict = set(byId("try-verdict"), { className: `verdict ${label}` });
  if (verdict.textContent !== MARKS[label]) verdict.textContent = MARKS[label];

  const languageName = language === "und" ? "Unclear" : (languageNames.of(language) ?? language);
  if (explanation.label === "unknown") {
    const guess = language === "und" ? "" : `This looks like ${languageName}. `;
    fill(byId("try-figures"), nothing(`${guess}The page reads English and Russian, and does not guess at the rest.`));
  } else {
    const { score, stars, probabilities } = explanation;
    const share = (kind: (typeof CLASSES)[number]) => {
      return { name: MARKS[kind], kind, share: probabilities[kind], figure: percent(probabilities[kind]) };
    };
    const fact = (name: string, value: string) => h("div", h("dt", name), h("dd", value));
    const facts = [fact("Score", signed(score)), fact("Stars", stars.toFixed(1)), fact("Language", languageName)];
    const notes = [mixed && "It holds both praise and criticism.", isAdapted && "Judged by your adapted model."];
    const note = nothing(notes.filter(Boolean).join(" "));
    fill(byId("try-figures"), gauge(score), bars(CLASSES.map(share)), h("dl.facts", ...facts), note);
  }

  const top = strongest(evidence, LISTED);
  const rows = top.map(({ start, end, weight }) => {
    const share = Math.abs(weight / (top[0]?.weight ?? 1));
    return { name: text.slice(start, end), kind: side(weight), share, figure: signed(weight, 1) };
  });
  fill(byId("try-evidence"), rows.length ? bars(rows) : nothing("No word moves the verdict."));
}

function showAnalysis({ aspects, keywords }: Analysis, features: MetaFeatures | null): void {
  const rows = aspects.slice(0, 2 * LISTED).map(({ term, label }) => h("li", h("span.name", term), pill(label)));
  fill(byId("try-aspects"), rows.length ? h("ul.pairs", ...rows) : nothing("Nothing in particular is judged."));
  const terms = keywords.map(({ term }) => term);
  fill(byId("try-keywords"), chips(terms, "plain"));
  byId("try-paper").hidden = !features;
  fill(byId("try-histogram"), features && histogram(features.histogram));
  fill(
    byId("try-patterns"),
    features && patterns(features.patterns),
    features && chips(features.words.slice(0, 40), "plain", ""),
  );
}

/** Starts the view: first the classifier alone gives a verdict, and then the analyzer loads and adds the rest. */
export async function startTry(): Promise<void> {
  const input = byId<HTMLTextAreaElement>("try-text");
  const status = new Status(byId("try-status"));
  let [isAsking, isStale] = [true, false];

  /** Judges the text, one question at a time however fast it is typed. */
  async function refresh(): Promise<void> {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    while (isStale) {
      isStale = false;
      const text = input.value;
      const byPaper = byId("try-method").querySelector<HTMLInputElement>(":checked")?.value === "meta-features";
      try {
        const { analysis, features } = await typist.call("analyze", { text, byPaper, pack: pack.get() });
        if (isStale) continue;
        status.clear();
        showVerdict(text, analysis, !byPaper && pack.get() !== null);
        showAnalysis(analysis, features);
      } catch (error) {
        status.alert(capitalized(plainly(error)), button("button.small", refresh, "Try again"));
      }
    }
    isAsking = false;
  }

  function onInput(): void {
    fill(byId("try-marks"), input.value, "\n");
    refresh();
  }

  for (const [name, text] of EXAMPLES) {
    const choose = () => {
      input.value = text;
      onInput();
    };
    byId("try-examples").append(button("button.small", choose, name));
  }
  input.value ||= EXAMPLES.get("Headphones") ?? "";
  input.oninput = onInput;
  byId("try-method").onchange = refresh;
  pack.watch(refresh);
  onInput();

  // If the classifier cannot load, neither can the analyzer, whose failure is shown.
  const text = input.value;
  const first = await typist.call("explain", text).catch(() => null);
  if (first && first.label !== "unknown" && text === input.value) showVerdict(text, first);
  // The verdict may be painted before the larger downloads start.
  await new Promise((resume) => setTimeout(resume));
  isAsking = false;
  await refresh();
}
