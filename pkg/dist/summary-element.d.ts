/** What the box reads of a summary. `opinio summarize --brief` writes just this. */
export interface BriefSummary {
    counts: {
        positive: number;
        negative: number;
        neutral: number;
    };
    rating?: {
        mean: number;
        scale: number;
    } | null;
    themes: readonly BriefTheme[];
}
export interface BriefTheme {
    name: string;
    count: number;
    positive: number;
    negative: number;
    mentions: readonly {
        index: number;
    }[];
    quotes: readonly {
        text: string;
        label: string;
    }[];
}
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/**
 * Shows the summary at `src`, or else that of the page's reviews, and sends a `summary` event. A chip sends a `filter`
 * event and, unless that is cancelled, hides the other reviews. A failure sends an `error` event.
 */
export declare class OpinioSummary extends Base {
    #private;
    static readonly observedAttributes: string[];
    /** The summary that is shown, or null before the first. */
    get summary(): BriefSummary | null;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(): void;
}
declare global {
    interface HTMLElementTagNameMap {
        "opinio-summary": OpinioSummary;
    }
}
export {};
