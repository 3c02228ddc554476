import type { Analyzer, AnalyzerOptions } from "./analyzer.js";
import type { Classifier, ClassifierOptions } from "./classifier.js";
import type { LoadOptions } from "./packs.js";
import type { Trainer } from "./trainer.js";
import { type Async } from "./worker/handles.js";
export { OpinioError } from "./error.js";
export type * from "./types.js";
export type { Async };
/** Loads a classifier in a worker. */
export declare function loadClassifier(options?: ClassifierOptions): Promise<Async<Classifier>>;
/** Loads an analyzer in a worker. `translate` runs on the calling thread. */
export declare function loadAnalyzer(options?: AnalyzerOptions): Promise<Async<Analyzer>>;
/** Loads a trainer in a worker. */
export declare function loadTrainer(options?: LoadOptions): Promise<Async<Trainer>>;
