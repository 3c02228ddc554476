import { type Loaders } from "./worker/loaders.js";
export { OpinioError } from "./error.js";
export type * from "./types.js";
export type { Async } from "./worker/handles.js";
export type { WorkerOptions } from "./worker/loaders.js";
/** Loads a classifier in a worker. */
export declare const loadClassifier: Loaders["loadClassifier"];
/** Loads an analyzer in a worker. `translate` runs on the calling thread. */
export declare const loadAnalyzer: Loaders["loadAnalyzer"];
/** Loads a trainer in a worker. */
export declare const loadTrainer: Loaders["loadTrainer"];
