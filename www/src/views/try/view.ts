// Try it: the verdict on a text as it is typed.

import type { Explanation } from "opinio";
import { byId, fill } from "../../parts/dom.js";
import { Status } from "../../parts/status.js";
import { pack } from "../../state.js";
import { textWorker } from "../../workers.js";
import { offerExamples } from "./examples.js";
import { clearAnalysis, clearVerdict, showAnalysis, showVerdict } from "./results.js";

/** How long, in milliseconds, a result may outlast the key that changed its text. It spares a flicker. */
const GRACE = 80;
/** How long typing must pause before a language is downloaded: half a word may look like any. */
const PAUSE = 350;

const sleep = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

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
      status.fail(error, refresh);
    }
  }

  let length = 0;
  const onChange = (isInput = false) => {
    const isKey = isInput && Math.abs(input.value.length - length) === 1;
    length = input.value.length;
    return refresh(isKey);
  };
  offerExamples(input, onChange);
  input.oninput = () => onChange(true);
  byId("try-method").onchange = () => refresh();
  pack.watch(() => refresh());
  return onChange();
}
