import { type Analyzer, type AnalyzerOptions } from "../analyzer.js";
import { type BundledOptions } from "./bundled.js";
export { OpinioError } from "../error.js";
export type * from "../types.js";
/** Loads the analyzer and the packs of the bundled languages. */
export declare function loadAnalyzer(options: AnalyzerOptions & BundledOptions): Promise<Analyzer>;
