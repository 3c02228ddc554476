import { classifierOf } from "./classifier.js";
import { openClassifier } from "./open-classifier.js";
import { pageLanguage } from "./page-language.js";
import { reviewText } from "./review-text.js";
import shipped from "./shipped.js";
import { classifierOptions } from "./signatures.js";
const STYLE = `
:host { display: block; }
:host([hidden]), [part]:empty { display: none; }
[part] { display: inline-block; margin-inline-start: 0.5em; padding: 0 0.6em; border-radius: 1em;
  font-size: 0.8em; font-weight: 600; line-height: 1.7; color: #3d4248; background: #e7e9ec; }
[part~="positive"] { color: #11552b; background: #d8f3e0; }
[part~="negative"] { color: #8c1d18; background: #fde0dd; }
`;
const sheets = new WeakMap();
function sheetsFor(document) {
    let sheet = sheets.get(document);
    if (!sheet && document.defaultView) {
        sheet = new document.defaultView.CSSStyleSheet();
        sheet.replaceSync(STYLE);
        sheets.set(document, sheet);
    }
    return sheet ? [sheet] : [];
}
const classifiers = new Map();
function classifier(languages, pack) {
    const key = `${languages} ${pack}`;
    let loading = classifiers.get(key);
    if (!loading) {
        loading = openClassifier(classifierOptions({ languages, packs: pack ? [pack] : [] }), shipped).then(classifierOf);
        loading.catch(() => classifiers.delete(key));
        classifiers.set(key, loading);
    }
    return loading;
}
const Base = globalThis.HTMLElement ?? Object;
export class OpinioReview extends Base {
    static observedAttributes = ["languages", "pack", "positive", "negative", "neutral"];
    #root = this.attachShadow({ mode: "open" });
    #badge = document.createElement("span");
    #observer = new MutationObserver(() => this.#update());
    #verdict = null;
    #text = "";
    #updates = 0;
    constructor() {
        super();
        this.#badge.setAttribute("part", "badge");
        this.#root.append(document.createElement("slot"), this.#badge);
        this.addEventListener("slotchange", () => this.#update());
    }
    get verdict() {
        return this.#verdict;
    }
    connectedCallback() {
        this.#root.adoptedStyleSheets = sheetsFor(this.ownerDocument);
        this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
        this.#update();
    }
    disconnectedCallback() {
        this.#observer.disconnect();
    }
    attributeChangedCallback() {
        this.#update();
    }
    async #update() {
        const update = ++this.#updates;
        await undefined;
        if (update !== this.#updates || !this.isConnected)
            return;
        const text = reviewText(this);
        if (text !== this.#text)
            this.#clear();
        this.#text = text;
        if (!text)
            return;
        try {
            const verdict = await this.#classify(text);
            if (update === this.#updates)
                this.#show(verdict);
        }
        catch (error) {
            const event = new ErrorEvent("error", { error, message: error.message, cancelable: true });
            if (this.dispatchEvent(event))
                console.error(error);
        }
    }
    async #classify(text) {
        const [languages, pack] = [this.getAttribute("languages")?.match(/[^\s,]+/g), this.getAttribute("pack")];
        const loaded = await classifier(languages ?? [pageLanguage()], pack);
        if (!languages)
            await loaded.prepare([text]);
        return loaded.classify(text);
    }
    #clear() {
        this.#verdict = null;
        this.removeAttribute("data-label");
        this.#badge.setAttribute("part", "badge");
        this.#badge.textContent = "";
    }
    #show(verdict) {
        const { label } = verdict;
        this.#verdict = verdict;
        this.dataset.label = label;
        this.#badge.setAttribute("part", `badge ${label}`);
        this.#badge.textContent = label === "unknown" ? "" : (this.getAttribute(label) ?? label);
        this.dispatchEvent(new CustomEvent("verdict", { detail: verdict, bubbles: true }));
    }
}
if (globalThis.customElements && !customElements.get("opinio-review")) {
    customElements.define("opinio-review", OpinioReview);
}
