// The entry "opinio/classifier", of which a bundler emits one wasm file and the imported languages.

import { type Classifier, type ClassifierOptions, classifierOf } from "../classifier.js";
import { openClassifier } from "../open-classifier.js";
import { classifierOptions } from "../signatures.js";
import { type BundledOptions, unbundle } from "./bundled.js";

export { OpinioError } from "../error.js";
export type * from "../types.js";

/** Loads the classifier and the packs of the bundled languages. */
export async function loadClassifier(options: ClassifierOptions & BundledOptions): Promise<Classifier> {
  const [shipped, rest] = unbundle(options);
  return classifierOf(await openClassifier(classifierOptions(rest), shipped));
}
