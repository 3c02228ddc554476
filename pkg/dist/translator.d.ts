import type { Translate } from "./collect.js";
/** The options of `browserTranslator`. */
export interface TranslatorOptions {
    /** The language to translate into, which the analyzer must serve. "en" by default. */
    to?: string | undefined;
    /** Called while the browser downloads a model, with a fraction from 0 to 1. `from` is "und" for its detector. */
    onDownload?: ((fraction: number, from: string) => void) | undefined;
}
/**
 * A `translate` option for `loadAnalyzer`. Where the browser lacks the API or the language, a text
 * stays as it is. The browser downloads a model only after a click or a key press.
 */
export declare function browserTranslator(options?: TranslatorOptions): Translate;
