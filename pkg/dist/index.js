import { classifierOf, openClassifier } from "./classifier.js";
import { classifierOptions } from "./signatures.js";
export { OpinioError } from "./error.js";
export async function loadClassifier(options) {
    return classifierOf(await openClassifier(classifierOptions(options)));
}
