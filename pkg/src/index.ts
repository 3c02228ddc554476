// The entry "opinio".

import { type Analyzer, type AnalyzerOptions, analyzerOf } from "./analyzer.js";
import { type Classifier, type ClassifierOptions, classifierOf } from "./classifier.js";
import { openAnalyzer } from "./open-analyzer.js";
import { openClassifier } from "./open-classifier.js";
import shipped from "./shipped.js";
import { analyzerOptions, classifierOptions } from "./signatures.js";

export { OpinioError } from "./error.js";
export type * from "./types.js";

/** Loads the classifier and the packs of its languages. */
export async function loadClassifier(options?: ClassifierOptions): Promise<Classifier> {
  return classifierOf(await openClassifier(classifierOptions(options), shipped));
}

/** Loads the analyzer and the packs of its languages. */
export async function loadAnalyzer(options?: AnalyzerOptions): Promise<Analyzer> {
  const { translate, ...settings } = analyzerOptions(options);
  return analyzerOf(await openAnalyzer(settings, shipped), translate);
}
