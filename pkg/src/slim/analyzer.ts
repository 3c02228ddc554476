// The entry "opinio/analyzer", of which a bundler emits the analyzer's wasm files and the imported languages.

import { type Analyzer, type AnalyzerOptions, analyzerOf } from "../analyzer.js";
import { openAnalyzer } from "../open-analyzer.js";
import { analyzerOptions } from "../signatures.js";
import { type BundledOptions, unbundle } from "./bundled.js";

export { OpinioError } from "../error.js";
export type * from "../types.js";

/** Loads the analyzer and the packs of the bundled languages. */
export async function loadAnalyzer(options: AnalyzerOptions & BundledOptions): Promise<Analyzer> {
  const [shipped, rest] = unbundle(options);
  const { translate, ...settings } = analyzerOptions(rest);
  return analyzerOf(await openAnalyzer(settings, shipped), translate);
}
