import { analyzerOf } from "./analyzer.js";
import { classifierOf } from "./classifier.js";
import { openAnalyzer } from "./open-analyzer.js";
import { openClassifier } from "./open-classifier.js";
import shipped from "./shipped.js";
import { analyzerOptions, classifierOptions } from "./signatures.js";
export { OpinioError } from "./error.js";
export async function loadClassifier(options) {
    return classifierOf(await openClassifier(classifierOptions(options), shipped));
}
export async function loadAnalyzer(options) {
    const { translate, ...settings } = analyzerOptions(options);
    return analyzerOf(await openAnalyzer(settings, shipped), translate);
}
