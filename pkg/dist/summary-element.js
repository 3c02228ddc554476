const THEMES = 8;
const SIGNS = { positive: "+", negative: "−", mixed: "±" };
const WORDS = { heading: "Customers say", positive: "positive", negative: "negative", mixed: "mixed" };
const STYLE = `
:host { display: block; --hue: #80868f; }
:host([hidden]), :empty:not(slot) { display: none; }
p { margin: 0.6em 0; overflow-wrap: anywhere; }
[part=heading] { margin: 0; font-size: 1.15em; font-weight: 700; }
[part=overall] { margin-top: 0.1em; }
[part=chips] { display: flex; flex-wrap: wrap; gap: 0.4em; }
[part~=positive] { --hue: #149b7e; }
[part~=negative] { --hue: #e0593f; }
button { padding: 0.3em 0.8em; border: 1px solid var(--hue); border-radius: 1em; font: inherit; font-size: 0.9em;
  color: inherit; background: color-mix(in srgb, var(--hue) 12%, transparent); cursor: pointer; }
[aria-pressed=true] { outline: 2px solid var(--hue); outline-offset: -1px; text-decoration: underline;
  background: color-mix(in srgb, var(--hue) 30%, transparent); }
:focus-visible { outline: 2px solid; outline-offset: 2px; }
[part~=quote] { padding-inline-start: 0.7em; border-inline-start: 3px solid var(--hue); }
`;
function part(tag, names, ...children) {
    const element = document.createElement(tag);
    element.setAttribute("part", names);
    element.append(...children);
    return element;
}
function sideOf({ positive, negative }) {
    if (positive > negative && positive >= 2 * negative)
        return "positive";
    return negative > positive && negative >= 2 * positive ? "negative" : "mixed";
}
async function fetchSummary(src) {
    const response = await fetch(src);
    if (!response.ok)
        throw new Error(`could not read ${src}: the server answered ${response.status}`);
    const summary = await response.json().catch(() => null);
    if (!summary?.counts || !Array.isArray(summary.themes))
        throw new Error(`${src} is not a summary's JSON`);
    return summary;
}
const Base = globalThis.HTMLElement ?? Object;
export class OpinioSummary extends Base {
    static observedAttributes = ["src", "reviews", "limit", ...Object.keys(WORDS)];
    #root = this.attachShadow({ mode: "open" });
    #filtered = new Map();
    #summary = null;
    #updates = 0;
    get summary() {
        return this.#summary;
    }
    connectedCallback() {
        const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
        sheet.replaceSync(STYLE);
        this.#root.adoptedStyleSheets = [sheet];
        this.#update();
    }
    disconnectedCallback() {
        this.#filter(null);
    }
    attributeChangedCallback() {
        this.#update();
    }
    #reviews() {
        const root = this.getRootNode();
        return [...root.querySelectorAll(this.getAttribute("reviews") ?? "opinio-review")];
    }
    #word(name) {
        return this.getAttribute(name) ?? WORDS[name];
    }
    async #update() {
        const update = ++this.#updates;
        await undefined;
        if (update !== this.#updates || !this.isConnected)
            return;
        this.#filter(null);
        this.#summary = null;
        this.#root.replaceChildren();
        try {
            const src = this.getAttribute("src");
            const summary = await (src
                ? fetchSummary(src)
                : (await import("./summary-of-page.js")).summaryOf(() => this.#reviews()));
            if (update !== this.#updates)
                return;
            this.#show(summary);
            this.#summary = summary;
            this.dispatchEvent(new CustomEvent("summary", { detail: summary, bubbles: true }));
        }
        catch (error) {
            const event = new ErrorEvent("error", { error, message: error.message, cancelable: true });
            if (update === this.#updates && this.dispatchEvent(event))
                console.error(error);
        }
    }
    #show({ counts, rating, themes }) {
        const total = counts.positive + counts.negative + counts.neutral;
        if (total === 0)
            return;
        const detail = Object.assign(part("div", "detail"), { role: "status" });
        const chips = themes.slice(0, Number(this.getAttribute("limit") ?? THEMES)).map((theme) => {
            const side = sideOf(theme);
            const chip = part("button", `chip ${side}`, `${SIGNS[side]} ${theme.name} (${theme.count})`);
            const onclick = () => {
                const chosen = chip.ariaPressed === "true" ? null : theme;
                for (const other of chips)
                    other.ariaPressed = String(other === chip && chosen !== null);
                detail.replaceChildren(...(chosen ? this.#describe(chosen) : []));
                const event = new CustomEvent("filter", { detail: chosen, bubbles: true, cancelable: true });
                this.#filter(this.dispatchEvent(event) ? chosen : null);
            };
            const ariaLabel = `${theme.name} (${theme.count}), ${this.#word(side)}`;
            return Object.assign(chip, { type: "button", ariaPressed: "false", ariaLabel, onclick });
        });
        const stars = rating ? `★ ${rating.mean.toFixed(1)} / ${rating.scale} · ` : "";
        this.#root.replaceChildren(part("p", "heading", this.#word("heading")), part("p", "overall", `${stars}${Math.round((100 * counts.positive) / total)}% ${this.#word("positive")}`), part("div", "chips", ...chips), detail);
    }
    #describe({ name, positive, negative, quotes }) {
        const second = quotes.find(({ label }) => label !== quotes[0]?.label) ?? quotes[1];
        return [
            part("p", "counts", `${name}: ${positive} ${this.#word("positive")}, ${negative} ${this.#word("negative")}`),
            ...[quotes[0], second].flatMap((quote) => (quote ? part("p", `quote ${quote.label}`, `“${quote.text}”`) : [])),
        ];
    }
    #filter(theme) {
        for (const [review, display] of this.#filtered)
            review.style.display = display;
        this.#filtered.clear();
        if (!theme)
            return;
        const counted = new Set(theme.mentions.map(({ index }) => index));
        for (const [place, review] of this.#reviews().entries()) {
            if (counted.has(Number((this.hasAttribute("src") && review.dataset.index) || place)))
                continue;
            this.#filtered.set(review, review.style.display);
            review.style.setProperty("display", "none", "important");
        }
    }
}
if (globalThis.customElements && !customElements.get("opinio-summary")) {
    customElements.define("opinio-summary", OpinioSummary);
}
