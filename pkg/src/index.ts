// The entry "opinio".

import { type Classifier, type ClassifierOptions, classifierOf, openClassifier } from "./classifier.js";
import { classifierOptions } from "./signatures.js";

export { OpinioError } from "./error.js";
export type * from "./types.js";

/** Loads the classifier and the packs of its languages. */
export async function loadClassifier(options?: ClassifierOptions): Promise<Classifier> {
  return classifierOf(await openClassifier(classifierOptions(options)));
}
