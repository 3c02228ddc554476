// Try it: the verdict on a text as it is typed.

import type { Analysis, Aspect, Explanation, MetaFeatures } from "opinio";
import { bars, gauge, histogram, patterns } from "../parts/charts.js";
import { button, byId, fill, h, set } from "../parts/dom.js";
import { chips, highlighted, nothing, pill, strongest } from "../parts/marks.js";
import { plainly, Status } from "../parts/status.js";
import { CLASSES, capitalized, MARKS, percent, side, signed } from "../parts/words.js";
import { pack } from "../state.js";
import { textWorker } from "../workers.js";

const LISTED = 6;
/** How long, in milliseconds, a result may outlast the key that changed its text. It spares a flicker. */
const GRACE = 80;
/** How long typing must pause before a language is downloaded: half a word may look like any. */
const PAUSE = 350;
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
    "Español",
    "La comida estaba deliciosa y los camareros fueron muy amables. El local es algo ruidoso, pero volveremos seguro.",
  ],
  [
    "По-русски",
    "Экран яркий, камера снимает прекрасно даже вечером. Батарея слабая, но в целом телефон отличный, очень доволен.",
  ],
]);

const languageNames = new Intl.DisplayNames("en", { type: "language" });
const sleep = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** The verdict's word, in its card and above the text on a phone. */
function showWord(word: string, kind = "plain", figure = ""): void {
  const verdict = set(byId("try-verdict"), { className: `verdict ${kind}` });
  if (verdict.textContent !== word) verdict.textContent = word;
  fill(set(byId("try-glance"), { className: `glance ${kind}` }), word, h("span.faint", figure));
}

function clearVerdict(word: string): void {
  showWord(word);
  for (const id of ["try-figures", "try-evidence"]) fill(byId(id));
}

function clearAnalysis(): void {
  for (const id of ["try-aspects", "try-keywords", "try-histogram", "try-patterns"]) fill(byId(id));
}

function showVerdict(text: string, explanation: Explanation, byPaper: boolean): void {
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

function showAnalysis({ aspects, keywords }: Analysis, features: MetaFeatures | null): void {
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

/** The example buttons, and the way back to the text that one of them replaced. */
function offerExamples(input: HTMLTextAreaElement, onChange: () => void): void {
  const undo = byId("try-undo");
  let ownText = "";
  const isExample = () => [...EXAMPLES.values()].includes(input.value);
  const put = (text: string) => {
    input.value = text;
    undo.hidden = !ownText;
    onChange();
  };
  undo.onclick = () => {
    const text = ownText;
    ownText = "";
    put(text);
    input.focus();
  };
  byId("view-try").onkeydown = (event) => {
    if (!ownText || !isExample() || !(event.ctrlKey || event.metaKey) || event.key !== "z") return;
    event.preventDefault();
    undo.click();
  };
  for (const [name, text] of EXAMPLES) {
    const choose = () => {
      if (!isExample() && input.value.trim()) ownText = input.value;
      put(text);
    };
    undo.before(button("button.small", choose, name));
  }
}

/** Takes a result away when its text changes: at once or, after a single key, unless the next result is quick. */
class Expiry {
  #timer = 0;

  start(clear: () => void, isKey: boolean): void {
    if (isKey) this.#timer ||= setTimeout(clear, GRACE);
    else {
      this.cancel();
      clear();
    }
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}

/** Starts the view: the classifier alone gives each verdict, and the analyzer adds the rest when it can. */
export function startTry(): Promise<void> {
  const input = byId<HTMLTextAreaElement>("try-text");
  const status = new Status(byId("try-status"));
  const [verdictExpiry, analysisExpiry] = [new Expiry(), new Expiry()];
  let asked = 0;

  /** An answer is shown only if its text is still the one in the box. */
  async function refresh(isKey = false): Promise<void> {
    const [ticket, text] = [++asked, input.value];
    const byPaper = byId("try-method").querySelector<HTMLInputElement>(":checked")?.value === "meta-features";
    const isCurrent = () => ticket === asked;
    fill(byId("try-marks"), text, "\n");
    const isBlank = !text.trim();
    verdictExpiry.start(() => clearVerdict(isBlank ? "No text" : "Loading…"), isKey && !isBlank);
    analysisExpiry.start(clearAnalysis, isKey && !isBlank);
    if (isBlank) return status.clear();

    let hasVerdict = false;
    const show = (explanation: Explanation) => {
      verdictExpiry.cancel();
      showVerdict(text, explanation, byPaper);
      hasVerdict = true;
    };
    try {
      // What the classifier cannot do, such as loading a pack of the paper's method, is left to the analyzer.
      const explain = (mayDownload: boolean) => textWorker.call("explain", text, mayDownload).catch(() => null);
      let explanation = await explain(false);
      if (explanation?.label === "unknown") {
        if (isKey) await sleep(PAUSE);
        if (isCurrent() && !byPaper) explanation = await explain(true);
      }
      if (!isCurrent()) return;
      if (explanation && !byPaper) show(explanation);
      // The verdict may be painted before the larger downloads start.
      await sleep(0);
      if (!isCurrent()) return;
      const { analysis, features } = await textWorker.call("analyze", text, byPaper);
      if (!isCurrent()) return;
      status.clear();
      if (!hasVerdict) show(analysis);
      analysisExpiry.cancel();
      showAnalysis(analysis, features);
    } catch (error) {
      if (!isCurrent()) return;
      verdictExpiry.cancel();
      if (!hasVerdict) clearVerdict("No verdict");
      status.alert(
        capitalized(plainly(error)),
        button("button.small", () => refresh(), "Try again"),
      );
    }
  }

  let length = 0;
  const onChange = (isInput = false) => {
    const isKey = isInput && Math.abs(input.value.length - length) === 1;
    length = input.value.length;
    return refresh(isKey);
  };
  offerExamples(input, onChange);
  input.value ||= EXAMPLES.get("Headphones") ?? "";
  input.oninput = () => onChange(true);
  byId("try-method").onchange = () => refresh();
  pack.watch(() => refresh());
  return onChange();
}
