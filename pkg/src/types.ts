// The public types of the entry "opinio".

export type { Classifier, ClassifierOptions, ClassifyOptions } from "./classifier.js";
export type { ErrorCode } from "./error.js";
export type { LoadOptions } from "./packs.js";
export type { Words } from "./signatures.js";
export type { Source } from "./source.js";
export type * from "./verdict.js";
