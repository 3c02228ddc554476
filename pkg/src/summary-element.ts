// The entry "opinio/summary": <opinio-summary>, a "customers say" box whose chips filter the page's reviews.
// It imports nothing until it must read the reviews itself, so that a page with a summary's JSON loads this file alone.

/** What the box reads of a summary. `opinio summarize --brief` writes just this. */
export interface BriefSummary {
  counts: { positive: number; negative: number; neutral: number };
  rating?: { mean: number; scale: number } | null;
  themes: readonly BriefTheme[];
}

export interface BriefTheme {
  name: string;
  count: number;
  positive: number;
  negative: number;
  mentions: readonly { index: number }[];
  quotes: readonly { text: string; label: string }[];
}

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

function part<Tag extends "p" | "div" | "button">(tag: Tag, names: string, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.setAttribute("part", names);
  element.append(...children);
  return element;
}

/** A theme has a side if that is at least twice the other. */
function sideOf({ positive, negative }: BriefTheme): keyof typeof SIGNS {
  if (positive > negative && positive >= 2 * negative) return "positive";
  return negative > positive && negative >= 2 * positive ? "negative" : "mixed";
}

async function fetchSummary(src: string): Promise<BriefSummary> {
  const response = await fetch(src);
  if (!response.ok) throw new Error(`could not read ${src}: the server answered ${response.status}`);
  const summary = await response.json().catch(() => null);
  if (!summary?.counts || !Array.isArray(summary.themes)) throw new Error(`${src} is not a summary's JSON`);
  return summary;
}

// A server that renders the page imports this module too.
const Base = globalThis.HTMLElement ?? Object;

/**
 * Shows the summary at `src`, or else that of the page's reviews, and sends a `summary` event. A chip sends a `filter`
 * event and, unless that is cancelled, hides the other reviews. A failure sends an `error` event.
 */
export class OpinioSummary extends Base {
  static readonly observedAttributes = ["src", "reviews", "limit", ...Object.keys(WORDS)];

  readonly #root = this.attachShadow({ mode: "open" });
  /** The reviews that a chip has hidden, each with its own `display`. */
  readonly #filtered = new Map<HTMLElement, string>();
  #summary: BriefSummary | null = null;
  #updates = 0;

  /** The summary that is shown, or null before the first. */
  get summary(): BriefSummary | null {
    return this.#summary;
  }

  connectedCallback(): void {
    // A strict Content-Security-Policy would block a style element, and a sheet serves one document only.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#update();
  }

  disconnectedCallback(): void {
    this.#filter(null);
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  #reviews(): HTMLElement[] {
    const root = this.getRootNode() as ParentNode;
    return [...root.querySelectorAll<HTMLElement>(this.getAttribute("reviews") ?? "opinio-review")];
  }

  #word(name: keyof typeof WORDS): string {
    return this.getAttribute(name) ?? WORDS[name];
  }

  async #update(): Promise<void> {
    const update = ++this.#updates;
    // Changes of one tick make one update.
    await undefined;
    if (update !== this.#updates || !this.isConnected) return;
    this.#filter(null);
    this.#summary = null;
    this.#root.replaceChildren();
    try {
      const src = this.getAttribute("src");
      const summary = await (src
        ? fetchSummary(src)
        : (await import("./summary-of-page.js")).summaryOf(() => this.#reviews()));
      if (update !== this.#updates) return;
      this.#show(summary);
      this.#summary = summary;
      this.dispatchEvent(new CustomEvent("summary", { detail: summary, bubbles: true }));
    } catch (error) {
      const event = new ErrorEvent("error", { error, message: (error as Error).message, cancelable: true });
      if (update === this.#updates && this.dispatchEvent(event)) console.error(error);
    }
  }

  #show({ counts, rating, themes }: BriefSummary): void {
    const total = counts.positive + counts.negative + counts.neutral;
    if (total === 0) return;
    const detail = Object.assign(part("div", "detail"), { role: "status" });
    const chips = themes.slice(0, Number(this.getAttribute("limit") ?? THEMES)).map((theme) => {
      const side = sideOf(theme);
      const chip = part("button", `chip ${side}`, `${SIGNS[side]} ${theme.name} (${theme.count})`);
      const onclick = () => {
        const chosen = chip.ariaPressed === "true" ? null : theme;
        for (const other of chips) other.ariaPressed = String(other === chip && chosen !== null);
        detail.replaceChildren(...(chosen ? this.#describe(chosen) : []));
        const event = new CustomEvent("filter", { detail: chosen, bubbles: true, cancelable: true });
        this.#filter(this.dispatchEvent(event) ? chosen : null);
      };
      const ariaLabel = `${theme.name} (${theme.count}), ${this.#word(side)}`;
      return Object.assign(chip, { type: "button", ariaPressed: "false", ariaLabel, onclick });
    });
    const stars = rating ? `★ ${rating.mean.toFixed(1)} / ${rating.scale} · ` : "";
    this.#root.replaceChildren(
      part("p", "heading", this.#word("heading")),
      part("p", "overall", `${stars}${Math.round((100 * counts.positive) / total)}% ${this.#word("positive")}`),
      part("div", "chips", ...chips),
      detail,
    );
  }

  #describe({ name, positive, negative, quotes }: BriefTheme): HTMLElement[] {
    // The second quote is of the other side, if there is one.
    const second = quotes.find(({ label }) => label !== quotes[0]?.label) ?? quotes[1];
    return [
      part("p", "counts", `${name}: ${positive} ${this.#word("positive")}, ${negative} ${this.#word("negative")}`),
      ...[quotes[0], second].flatMap((quote) => (quote ? part("p", `quote ${quote.label}`, `“${quote.text}”`) : [])),
    ];
  }

  /** Hides the reviews that do not count for a theme. The attribute `hidden` would yield to the page's styles. */
  #filter(theme: BriefTheme | null): void {
    for (const [review, display] of this.#filtered) review.style.display = display;
    this.#filtered.clear();
    if (!theme) return;
    const counted = new Set(theme.mentions.map(({ index }) => index));
    for (const [place, review] of this.#reviews().entries()) {
      // A summary of the page itself counts its reviews by their places.
      if (counted.has(Number((this.hasAttribute("src") && review.dataset.index) || place))) continue;
      this.#filtered.set(review, review.style.display);
      review.style.setProperty("display", "none", "important");
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "opinio-summary": OpinioSummary;
  }
}

if (globalThis.customElements && !customElements.get("opinio-summary")) {
  customElements.define("opinio-summary", OpinioSummary);
}
