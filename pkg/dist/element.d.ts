import type { Verdict } from "./verdict.js";
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/**
 * Shows a badge after its text, sets `data-label`, and sends a `verdict` event, again whenever the
 * text changes. An empty review has no badge. A failure sends an `error` event.
 */
export declare class OpinioReview extends Base {
    #private;
    static readonly observedAttributes: string[];
    constructor();
    /** The verdict on its present text, or null while there is none. */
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
