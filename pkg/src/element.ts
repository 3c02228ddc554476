// The entry "opinio/element": <opinio-review>, which tags the review inside it.

import { type Classifier, classifierOf } from "./classifier.js";
import { openClassifier } from "./open-classifier.js";
import { pageLanguage } from "./page-language.js";
import { reviewText } from "./review-text.js";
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

/** A constructed sheet serves only its own document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A strict Content-Security-Policy would block a style element. */
function sheetsFor(document: Document): CSSStyleSheet[] {
  let sheet = sheets.get(document);
  if (!sheet && document.defaultView) {
    sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    sheets.set(document, sheet);
  }
  return sheet ? [sheet] : [];
}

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
 * text changes. An empty review has no badge. A failure sends an `error` event.
 */
export class OpinioReview extends Base {
  static readonly observedAttributes = ["languages", "pack", "positive", "negative", "neutral"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #badge = document.createElement("span");
  readonly #observer = new MutationObserver(() => this.#update());
  #verdict: Verdict | null = null;
  #text = "";
  #updates = 0;

  constructor() {
    super();
    this.#badge.setAttribute("part", "badge");
    this.#root.append(document.createElement("slot"), this.#badge);
    this.addEventListener("slotchange", () => this.#update());
  }

  /** The verdict on its present text, or null while there is none. */
  get verdict(): Verdict | null {
    return this.#verdict;
  }

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = sheetsFor(this.ownerDocument);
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
    // Changes of one tick make one update.
    await undefined;
    if (update !== this.#updates || !this.isConnected) return;
    const text = reviewText(this);
    if (text !== this.#text) this.#clear();
    this.#text = text;
    if (!text) return;
    try {
      const verdict = await this.#classify(text);
      if (update === this.#updates) this.#show(verdict);
    } catch (error) {
      const event = new ErrorEvent("error", { error, message: (error as Error).message, cancelable: true });
      if (this.dispatchEvent(event)) console.error(error);
    }
  }

  /** Without `languages`, the page's language is tried first, and another is downloaded only for a text in it. */
  async #classify(text: string): Promise<Verdict> {
    const [languages, pack] = [this.getAttribute("languages")?.match(/[^\s,]+/g), this.getAttribute("pack")];
    const loaded = await classifier(languages ?? [pageLanguage()], pack);
    if (!languages) await loaded.prepare([text]);
    return loaded.classify(text);
  }

  #clear(): void {
    this.#verdict = null;
    this.removeAttribute("data-label");
    this.#badge.setAttribute("part", "badge");
    this.#badge.textContent = "";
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
