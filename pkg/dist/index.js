import { analyzerOf, openAnalyzer } from "./analyzer.js";
import { classifierOf, openClassifier } from "./classifier.js";
import { analyzerOptions, classifierOptions } from "./signatures.js";
export { OpinioError } from "./error.js";
export async function loadClassifier(options) {
    return classifierOf(await openClassifier(classifierOptions(options)));
}
export async function loadAnalyzer(options) {
    const { translate, ...settings } = analyzerOptions(options);
    return analyzerOf(await openAnalyzer(settings), translate);
}
