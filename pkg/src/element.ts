// The entry "opinio/element": <opinio-review>, which tags the review inside it.

import { type Classifier, classifierOf } from "./classifier.js";
import { openClassifier } from "./open-classifier.js";
import shipped from "./shipped.js";
import { classifierOptions } from "./signatures.js";
import type { Verdict } from "./verdict.js";

const STYLE = `
:host { display: block; }
:host([hidden]), [part]:empty { display: none; }
[part] { display: inline-block; margin-inline-start: 0.5em; padding: 0 0.6em; border-radius: 1em;
  font-size: 0.8em; font-weight: 600; line-height: 1.7; color: #3d4248; background: #e7e9ec; }
[part~="positive"] { color: #11552b; background: #d8f3e0; }
[part~="negative"] { color: #8c1d18; background: #fde0dd; }
`;

let sheet: CSSStyleSheet | undefined;

/** One classifier for each set of options on the page. */
const classifiers = new Map<string, Promise<Classifier>>();

function classifier(languages: string[], pack: string | null): Promise<Classifier> {
  const key = `${languages} ${pack}`;
  let loading = classifiers.get(key);
  if (!loading) {
    loading = openClassifier(classifierOptions({ languages, packs: pack ? [pack] : [] }), shipped).then(classifierOf);
    loading.catch(() => classifiers.delete(key));
    classifiers.set(key, loading);
  }
  return loading;
}

// A server that renders the page imports this module too.
const Base = globalThis.HTMLElement ?? Object;

/**
 * Shows a badge after its text, sets `data-label`, and sends a `verdict` event, again whenever the
 * text changes. A failure sends an `error` event and leaves the review as it is.
 */
export class OpinioReview extends Base {
  static readonly observedAttributes = ["languages", "pack", "positive", "negative", "neutral"];

  readonly #badge = document.createElement("span");
  readonly #observer = new MutationObserver(() => this.#update());
  #verdict: Verdict | null = null;
  #updates = 0;

  constructor() {
    super();
    // A strict Content-Security-Policy would block a style element.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(document.createElement("slot"), this.#badge);
  }

  /** The latest verdict, or null before the first. */
  get verdict(): Verdict | null {
    return this.#verdict;
  }

  connectedCallback(): void {
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
    this.#update();
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  async #update(): Promise<void> {
    const update = ++this.#updates;
    // Changes of one tick make one update, and all elements read their text before any of them writes.
    await undefined;
    if (update !== this.#updates || !this.isConnected) return;
    try {
      // biome-ignore lint/performance/useDomNodeTextContent: textContent runs the words of two paragraphs together.
      const verdict = await this.#classify(this.innerText || (this.textContent ?? ""));
      if (update === this.#updates) this.#show(verdict);
    } catch (error) {
      const event = new ErrorEvent("error", { error, message: (error as Error).message, cancelable: true });
      if (this.dispatchEvent(event)) console.error(error);
    }
  }

  /** Without `languages`, English is tried first, and another language is downloaded only for a text in it. */
  async #classify(text: string): Promise<Verdict> {
    const [languages, pack] = [this.getAttribute("languages")?.match(/[^\s,]+/g), this.getAttribute("pack")];
    const loaded = await classifier(languages ?? ["en"], pack);
    if (!languages) await loaded.prepare([text]);
    return loaded.classify(text);
  }

  #show(verdict: Verdict): void {
    const { label } = verdict;
    this.#verdict = verdict;
    this.dataset.label = label;
    this.#badge.setAttribute("part", `badge ${label}`);
    this.#badge.textContent = label === "unknown" ? "" : (this.getAttribute(label) ?? label);
    this.dispatchEvent(new CustomEvent("verdict", { detail: verdict, bubbles: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "opinio-review": OpinioReview;
  }
}

if (globalThis.customElements && !customElements.get("opinio-review")) {
  customElements.define("opinio-review", OpinioReview);
}
