import type { Analyzer, AnalyzerOptions } from "../analyzer.js";
import type { Classifier, ClassifierOptions } from "../classifier.js";
import type { LoadOptions } from "../options.js";
import type { Trainer } from "../trainer.js";
import { type Start } from "./connection.js";
import { type Async } from "./handles.js";
/** What a classifier or an analyzer in a worker takes besides its usual options. */
export interface WorkerOptions {
    /** The most threads that share a large batch. By default, one for each of up to eight cores. */
    threads?: number | undefined;
}
export interface Loaders {
    loadClassifier(options?: ClassifierOptions & WorkerOptions): Promise<Async<Classifier>>;
    loadAnalyzer(options?: AnalyzerOptions & WorkerOptions): Promise<Async<Analyzer>>;
    loadTrainer(options?: LoadOptions): Promise<Async<Trainer>>;
}
export declare function loadersOn(start: Start): Loaders;
