// The analyzer: a classifier that also finds aspects, keywords and topics, reads pages and makes catalogs.

import { bind, type Rust } from "../wasm/analyzer.js";
import type { Analysis, MetaFeatures, Summary } from "./analysis.js";
import { type Catalog, catalogOf, type Item } from "./catalog.js";
import * as check from "./check.js";
import {
  type Classifier,
  type ClassifierOptions,
  type ClassifierSettings,
  type ClassifyOptions,
  classifierOf,
} from "./classifier.js";
import { type Collected, collectTranslated, type Page, type Translate } from "./collect.js";
import { guard } from "./error.js";
import type { Build } from "./instance.js";
import { bringMetaFeatures, load } from "./packs.js";
import { type Operation, Session } from "./session.js";
import * as signatures from "./signatures.js";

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

const SECTIONS = ["sentiment", "syntax", "keywords", "aspects", "topics", "subjectivity"];

const build: Build<typeof Rust> = {
  name: "analyzer",
  bind,
  url: () => new URL("../wasm/analyzer.wasm", import.meta.url),
};

const analyze: Operation<Rust.Engine, AnalyzeOptions & Partial<Page>> = (engine, length, request) =>
  engine.analyze(length, request.language, request.keywords, request.html, request.url);

export function analyzerOf(session: Session<Rust.Engine>, translate?: Translate): Analyzer {
  const use = <T>(call: (engine: Rust.Engine) => T) => guard(() => call(session.loaded.engine));
  const collect = (input: string | Page): Collected =>
    typeof input === "string"
      ? { ...use((engine) => engine.collect(input)), text: input }
      : { ...use((engine) => engine.collect("", input.html, input.url)), page: input };
  return {
    ...classifierOf(session),
    analyze(given, options) {
      const input = signatures.input(given);
      const checked = options === undefined ? {} : signatures.analyzeOptions(options);
      return typeof input === "string"
        ? session.ask(analyze, input, checked).analysis(input)
        : session.ask(analyze, "", { ...checked, ...input }).analysis();
    },
    collect: async (input) => collectTranslated(signatures.input(input), collect, translate),
    summarize: (texts) => use((engine) => engine.summarize(signatures.strings(texts, "texts"))),
    metaFeatures: (text) => use((engine) => engine.metaFeatures(check.string(text, "text"))),
    index(items, options) {
      const { topics } = signatures.indexOptions(options);
      const fitted = topics === "shipped" ? undefined : topics;
      return catalogOf(use((engine) => engine.index(signatures.items(items, "items"), fitted)));
    },
    openCatalog: (bytes) => catalogOf(use((engine) => engine.openCatalog(check.bytes(bytes, "bytes")))),
    currentPage: () => use((engine) => engine.currentPage()),
  };
}

export async function openAnalyzer({
  words = new Map(),
  method,
  ...settings
}: AnalyzerSettings): Promise<Session<Rust.Engine>> {
  const methodFor = (held: string[]) => method ?? (bringMetaFeatures(held) ? "meta-features" : "default");
  const { rust, memory, set, held } = await load(build, settings, (held) =>
    methodFor(held) === "default" ? SECTIONS : [...SECTIONS, "meta"],
  );
  const engine = guard(() => new rust.Engine(set, [...words.keys()], [...words.values()], methodFor(held)));
  return new Session("analyzer", engine, memory);
}
