import type { Rust } from "../wasm/analyzer.js";
import type { Analysis, MetaFeatures, Review, SummarizeOptions, Summary } from "./analysis.js";
import { type Catalog, type Item } from "./catalog.js";
import { type Classifier, type ClassifierOptions, type ClassifyOptions } from "./classifier.js";
import { type Collected, type Page, type Translate } from "./collect.js";
import type { OpenAnalyzer } from "./open-analyzer.js";
import type { Source } from "./source.js";
/** The options of `loadAnalyzer`. */
export interface AnalyzerOptions extends ClassifierOptions {
    /** How verdicts are reached. Without it, a language whose own pack holds only a meta-feature model has that method. */
    method?: Rust.Method | undefined;
    /** What `collect` calls on text that no loaded pack serves. */
    translate?: Translate | undefined;
    /** As `wasm`, for `html.wasm`, which is fetched when the first page is given. */
    htmlWasm?: Source | object | undefined;
}
/** The options of `analyze`. */
export interface AnalyzeOptions extends ClassifyOptions {
    /** The most keywords to return; 10 by default. */
    keywords?: number | undefined;
}
/** The options of `index`. */
export interface IndexOptions {
    /** "shipped", the default, or how many topics to fit on the items. */
    topics?: "shipped" | number | undefined;
}
/** A classifier, and every other stage of the pipeline. */
export interface Analyzer extends Classifier {
    /** Loads the shipped packs that these texts, reviews, items or pages need, and the HTML reader if there is a page. */
    prepare(inputs: readonly (string | {
        text?: string | undefined;
    } | Page)[]): Promise<void>;
    /** Everything that is known of a text or a page. */
    analyze(input: string | Page | Collected, options?: AnalyzeOptions): Analysis;
    /** The input for `analyze`, translated where no loaded pack serves it. */
    collect(input: string | Page): Promise<Collected>;
    /** What many reviews say: their themes, trend and groups. */
    summarize(reviews: readonly (string | Review)[], options?: SummarizeOptions): Summary;
    /** Does all the reading that `summarize` needs, so that workers can share it and later calls skip it. */
    digest(texts: readonly string[]): Uint8Array;
    /** A text's features under the meta-feature method, with which the analyzer must have been loaded. */
    metaFeatures(text: string): MetaFeatures;
    /** A catalog of these items. */
    index(items: readonly Item[], options?: IndexOptions): Catalog;
    /** Opens what a catalog's `toBytes` gave. */
    openCatalog(bytes: ArrayBuffer | ArrayBufferView): Catalog;
    /** The window's document as it stands now, for `analyze` or `collect`. */
    currentPage(): Page;
}
export declare function analyzerOf({ session, pages }: OpenAnalyzer, translate?: Translate): Analyzer;
