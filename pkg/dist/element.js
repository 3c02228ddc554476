import { classifierOf, openClassifier } from "./classifier.js";
import { shippedLanguages } from "./packs.js";
import { classifierOptions } from "./signatures.js";
const STYLE = `
:host { display: block; }
:host([hidden]), [part]:empty { display: none; }
[part] { display: inline-block; margin-inline-start: 0.5em; padding: 0 0.6em; border-radius: 1em;
  font-size: 0.8em; font-weight: 600; line-height: 1.7; color: #3d4248; background: #e7e9ec; }
[part~="positive"] { color: #11552b; background: #d8f3e0; }
[part~="negative"] { color: #8c1d18; background: #fde0dd; }
`;
let sheet;
const classifiers = new Map();
function classifier(languages, pack) {
    const key = `${languages} ${pack}`;
    let loading = classifiers.get(key);
    if (!loading) {
        loading = openClassifier(classifierOptions({ languages, packs: pack ? [pack] : [] })).then(classifierOf);
        loading.catch(() => classifiers.delete(key));
        classifiers.set(key, loading);
    }
    return loading;
}
const Base = globalThis.HTMLElement ?? Object;
export class OpinioReview extends Base {
    static observedAttributes = ["languages", "pack", "positive", "negative", "neutral"];
    #badge = document.createElement("span");
    #observer = new MutationObserver(() => this.#update());
    #verdict = null;
    #updates = 0;
    constructor() {
        super();
        if (!sheet) {
            sheet = new CSSStyleSheet();
            sheet.replaceSync(STYLE);
        }
        const root = this.attachShadow({ mode: "open" });
        root.adoptedStyleSheets = [sheet];
        root.append(document.createElement("slot"), this.#badge);
    }
    get verdict() {
        return this.#verdict;
    }
    connectedCallback() {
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
        try {
            const verdict = await this.#classify(this.innerText || (this.textContent ?? ""));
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
        const verdict = (await classifier(languages ?? ["en"], pack)).classify(text);
        if (languages || verdict.label !== "unknown")
            return verdict;
        return (await classifier(shippedLanguages(), pack)).classify(text);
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
