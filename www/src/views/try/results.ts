// The cards that show one text's verdict and analysis.

import type { Analysis, Aspect, Explanation, MetaFeatures } from "opinio";
import { bars, gauge, histogram, patterns } from "../../parts/charts.js";
import { byId, fill, h, set } from "../../parts/dom.js";
import { chips, highlighted, nothing, pill, strongest } from "../../parts/marks.js";
import { CLASSES, MARKS, percent, side, signed } from "../../parts/words.js";
import { pack } from "../../state.js";

const LISTED = 6;

const languageNames = new Intl.DisplayNames("en", { type: "language" });

/** The verdict's word, in its card and above the text on a phone. */
function showWord(word: string, kind = "plain", figure = ""): void {
  const verdict = set(byId("try-verdict"), { className: `verdict ${kind}` });
  if (verdict.textContent !== word) verdict.textContent = word;
  fill(set(byId("try-glance"), { className: `glance ${kind}` }), word, h("span.faint", figure));
}

export function clearVerdict(word: string): void {
  showWord(word);
  for (const id of ["try-figures", "try-evidence"]) fill(byId(id));
}

export function clearAnalysis(): void {
  for (const id of ["try-aspects", "try-keywords", "try-histogram", "try-patterns"]) fill(byId(id));
}

export function showVerdict(text: string, explanation: Explanation, byPaper: boolean): void {
  const { label, language, evidence, mixed } = explanation;
  // The line end keeps the room of a last empty line.
  fill(byId("try-marks"), ...highlighted(text, evidence), "\n");
  const languageName = language === "und" ? "Unclear" : (languageNames.of(language) ?? language);
  if (explanation.label === "unknown") {
    const guess = language === "und" ? "" : `This looks like ${languageName}. `;
    showWord(MARKS[label], label);
    const why = byPaper ? "The paper’s method has no model of it." : "No model reads it, and none guesses.";
    fill(byId("try-figures"), nothing(guess + why));
  } else {
    const { score, stars, probabilities } = explanation;
    showWord(MARKS[label], label, percent(probabilities[explanation.label]));
    const share = (kind: (typeof CLASSES)[number]) => {
      return { name: MARKS[kind], kind, share: probabilities[kind], figure: percent(probabilities[kind]) };
    };
    const fact = (name: string, value: string) => h("div", h("dt", name), h("dd", value));
    const facts = [fact("Score", signed(score)), fact("Stars", stars.toFixed(1)), fact("Language", languageName)];
    const notes = [
      mixed && "It holds both praise and criticism.",
      !byPaper && pack.get() && "Your adapted model is in use.",
    ];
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

/** One line for each thing, with every label that it got. */
function aspectLines(aspects: Aspect[]): HTMLElement[] {
  const byKey = new Map<string, Aspect[]>();
  for (const aspect of aspects) byKey.get(aspect.key)?.push(aspect) ?? byKey.set(aspect.key, [aspect]);
  return Array.from(byKey.values(), (same) => {
    const labels = CLASSES.filter((label) => same.some((aspect) => aspect.label === label));
    const name = h("span", same[0]?.term, same.length > 1 && h("span.faint", ` ×${same.length}`));
    return h("li", name, h("span.row", ...labels.map(pill)));
  });
}

export function showAnalysis({ aspects, keywords }: Analysis, features: MetaFeatures | null): void {
  const rows = aspectLines(aspects);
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
