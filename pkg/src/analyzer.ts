// The analyzer: a classifier that also finds aspects, keywords and topics, reads pages and makes catalogs.

import type { Rust } from "../wasm/analyzer.js";
import type { Analysis, MetaFeatures, Review, SummarizeOptions, Summary } from "./analysis.js";
import { type Catalog, catalogOf, type Item } from "./catalog.js";
import * as check from "./check.js";
import { type Classifier, type ClassifierOptions, type ClassifyOptions, classifierOf } from "./classifier.js";
import { type Collected, collectTranslated, type Page, type Translate } from "./collect.js";
import { guard } from "./error.js";
import type { OpenAnalyzer } from "./open-analyzer.js";
import { readSummary } from "./record.js";
import type { Operation } from "./session.js";
import * as signatures from "./signatures.js";
import type { Source } from "./source.js";
import * as summary from "./summary.js";
import { runsOf } from "./texts.js";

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
  prepare(inputs: readonly (string | { text?: string | undefined } | Page)[]): Promise<void>;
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

const analyze: Operation<Rust.Engine, AnalyzeOptions & Partial<Page>> = (engine, length, request) =>
  engine.analyze(length, request.language, request.keywords, request.html, request.url);

export function analyzerOf({ session, pages }: OpenAnalyzer, translate?: Translate): Analyzer {
  const use = <T>(call: (engine: Rust.Engine) => T) => guard(() => call(session.loaded.engine));
  const collect = (input: string | Page): Collected =>
    typeof input === "string"
      ? { ...use((engine) => engine.collect(input)), text: input }
      : { ...use((engine) => engine.collect("", input.html, input.url)), page: input };
  return {
    ...classifierOf(session),
    async prepare(given) {
      const inputs = signatures.inputs(given, "inputs");
      if (inputs.some((input) => typeof input !== "string")) await pages.load();
      return session.prepare(inputs.map((input) => (typeof input === "string" ? input : collect(input).text)));
    },
    analyze(given, options) {
      const input = signatures.input(given);
      const checked = options === undefined ? {} : signatures.analyzeOptions(options);
      return typeof input === "string"
        ? session.ask(analyze, input, checked).analysis(input)
        : session.ask(analyze, "", { ...checked, ...input }).analysis();
    },
    async collect(given) {
      const input = signatures.input(given);
      if (typeof input !== "string") await pages.load();
      return collectTranslated(input, collect, translate);
    },
    summarize(given, settings) {
      const { texts, details } = summary.reviews(given, "reviews");
      const { options, digests } = summary.summarizeOptions(settings);
      return readSummary(use((engine) => engine.summarize(runsOf(texts), details, options, digests)));
    },
    digest: (texts) => use((engine) => engine.digest(runsOf(signatures.strings(texts, "texts")))),
    metaFeatures: (text) => use((engine) => engine.metaFeatures(check.string(text, "text"))),
    index(items, options) {
      const { topics } = signatures.indexOptions(options);
      const fitted = topics === "shipped" ? undefined : topics;
      return catalogOf(
        use((engine) => engine.index(signatures.items(items, "items"), fitted)),
        session,
      );
    },
    openCatalog: (bytes) =>
      catalogOf(
        use((engine) => engine.openCatalog(check.bytes(bytes, "bytes"))),
        session,
      ),
    currentPage: () => use((engine) => engine.currentPage()),
  };
}
