// The public types, which every entry exports.

export type * from "./analysis.js";
export type { AnalyzeOptions, Analyzer, AnalyzerOptions, IndexOptions } from "./analyzer.js";
export type { Catalog, ContextItem, Item, Recommendation, RecommendOptions } from "./catalog.js";
export type { Classifier, ClassifierOptions, ClassifyOptions } from "./classifier.js";
export type { Collected, Page, Translate } from "./collect.js";
export type { ErrorCode } from "./error.js";
export type { JobOptions, Progress } from "./job.js";
export type { LoadOptions } from "./options.js";
export type { Words } from "./signatures.js";
export type { Source } from "./source.js";
export type { OutputFormat, ReadOptions, Table, TableReview, Tagged, TaggedOptions } from "./table.js";
export type {
  Example,
  ExtractOptions,
  OpinionWord,
  Report,
  Scores,
  Trained,
  Trainer,
  TrainOptions,
} from "./trainer.js";
export type * from "./verdict.js";
