import { type Rust } from "../wasm/analyzer.js";
import type { Analysis, MetaFeatures, Summary } from "./analysis.js";
import { type Catalog, type Item } from "./catalog.js";
import { type Classifier, type ClassifierOptions, type ClassifierSettings, type ClassifyOptions } from "./classifier.js";
import { type Collected, type Page, type Translate } from "./collect.js";
import { Session } from "./session.js";
/** The options of `loadAnalyzer`. */
export interface AnalyzerOptions extends ClassifierOptions {
    /** How verdicts are reached. "default", unless `packs` holds a model of the meta-feature method. */
    method?: Rust.Method | undefined;
    /** What `collect` calls on text that no loaded pack serves. */
    translate?: Translate | undefined;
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
    /** Everything that is known of a text or a page. */
    analyze(input: string | Page | Collected, options?: AnalyzeOptions): Analysis;
    /** The input for `analyze`, translated where no loaded pack serves it. */
    collect(input: string | Page): Promise<Collected>;
    /** How many of the texts have each label, and their aspects, merged. */
    summarize(texts: readonly string[]): Summary;
    /** A text's features under the meta-feature method, with which the analyzer must have been loaded. */
    metaFeatures(text: string): MetaFeatures;
    /** A catalog of these items. */
    index(items: readonly Item[], options?: IndexOptions): Catalog;
    /** Opens what a catalog's `toBytes` gave. */
    openCatalog(bytes: ArrayBuffer | ArrayBufferView): Catalog;
    /** The window's document as it stands now, for `analyze` or `collect`. */
    currentPage(): Page;
}
/** `AnalyzerOptions`, checked. */
export interface AnalyzerSettings extends ClassifierSettings {
    method?: Rust.Method | undefined;
}
export declare function analyzerOf(session: Session<Rust.Engine>, translate?: Translate): Analyzer;
export declare function openAnalyzer({ words, method, ...settings }: AnalyzerSettings): Promise<Session<Rust.Engine>>;
