// The entry "opinio" in Cloudflare's workerd.

import analyzer from "../../wasm/analyzer.wasm";
import classifier from "../../wasm/classifier.wasm";
import html from "../../wasm/html.wasm";
import * as web from "../index.js";

export { OpinioError } from "../error.js";

export const loadClassifier: typeof web.loadClassifier = (options) =>
  web.loadClassifier({ wasm: classifier, ...options });
export const loadAnalyzer: typeof web.loadAnalyzer = (options) =>
  web.loadAnalyzer({ wasm: analyzer, htmlWasm: html, ...options });
