import { type Analyzer, type AnalyzerOptions } from "./analyzer.js";
import { type Classifier, type ClassifierOptions } from "./classifier.js";
export { OpinioError } from "./error.js";
export type * from "./types.js";
/** Loads the classifier and the packs of its languages. */
export declare function loadClassifier(options?: ClassifierOptions): Promise<Classifier>;
/** Loads the analyzer and the packs of its languages. */
export declare function loadAnalyzer(options?: AnalyzerOptions): Promise<Analyzer>;
