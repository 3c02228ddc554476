import analyzer from "../../wasm/analyzer.wasm";
import classifier from "../../wasm/classifier.wasm";
import html from "../../wasm/html.wasm";
import * as web from "../index.js";
export { OpinioError } from "../error.js";
export const loadClassifier = (options) => web.loadClassifier({ wasm: classifier, ...options });
export const loadAnalyzer = (options) => web.loadAnalyzer({ wasm: analyzer, htmlWasm: html, ...options });
