/** An HTML document or fragment. Nothing in it is run or fetched. */
export interface Page {
    html: string;
    /** Its address, whose words hint at its keywords. */
    url?: string | undefined;
}
/** The result of `collect`, which `analyze` takes. */
export interface Collected {
    /** The text or a page's main text, translated if need be. */
    text: string;
    /** The language of `text`. */
    language: string;
    /** Whether a loaded pack serves that language. */
    served: boolean;
    /** The language of the original, if `text` is a translation. */
    translatedFrom?: string;
    /** The page, if `text` is its own main text, so that `analyze` can weigh its title and headings. */
    page?: Page;
}
/**
 * Translates a text into a loaded language. `from` is an ISO 639 code, or "und" if that is unclear.
 * Giving nothing, or an empty text, leaves the text as it is, and so its verdict unknown. A function that
 * finds the language by itself gives `{ text, from }`.
 */
export type Translate = (text: string, from: string) => Translation | Promise<Translation>;
type Translation = string | {
    text: string;
    from: string;
} | null | undefined;
/** Collects an input and, if no pack serves it, its translation. */
export declare function collectTranslated(input: string | Page, collect: (input: string | Page) => Collected | Promise<Collected>, translate: Translate | undefined): Promise<Collected>;
export {};
