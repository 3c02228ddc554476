import { type Classifier, type ClassifierOptions } from "../classifier.js";
import { type BundledOptions } from "./bundled.js";
export { OpinioError } from "../error.js";
export type * from "../types.js";
/** Loads the classifier and the packs of the bundled languages. */
export declare function loadClassifier(options: ClassifierOptions & BundledOptions): Promise<Classifier>;
