import { classifierOf } from "../classifier.js";
import { openClassifier } from "../open-classifier.js";
import { classifierOptions } from "../signatures.js";
import { unbundle } from "./bundled.js";
export { OpinioError } from "../error.js";
export async function loadClassifier(options) {
    const [shipped, rest] = unbundle(options);
    return classifierOf(await openClassifier(classifierOptions(rest), shipped));
}
