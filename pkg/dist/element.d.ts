import type { Verdict } from "./verdict.js";
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/**
 * Shows a badge after its text, sets `data-label`, and sends a `verdict` event, again whenever the
 * text changes. A failure sends an `error` event and leaves the review as it is.
 */
export declare class OpinioReview extends Base {
    #private;
    static readonly observedAttributes: string[];
    constructor();
    /** The latest verdict, or null before the first. */
    get verdict(): Verdict | null;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(): void;
}
declare global {
    interface HTMLElementTagNameMap {
        "opinio-review": OpinioReview;
    }
}
export {};
