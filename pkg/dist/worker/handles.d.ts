import type { Analyzer } from "../analyzer.js";
import type { Catalog } from "../catalog.js";
import type { Classifier } from "../classifier.js";
import { type Translate } from "../collect.js";
import type { Trainer } from "../trainer.js";
import type { Remote } from "./connection.js";
import type { Pool } from "./pool.js";
/** A handle in a worker: the same methods, each returning a promise. */
export type Async<Handle> = {
    [Key in keyof Handle]: Handle[Key] extends (...args: infer Args) => infer Result ? (...args: Args) => Promise<Result extends Catalog ? Async<Catalog> : Awaited<Result>> : Handle[Key];
};
export declare function classifierIn(pool: Pool): Async<Classifier>;
export declare function analyzerIn(pool: Pool, translate: Translate | undefined): Async<Analyzer>;
export declare function trainerIn(remote: Remote): Async<Trainer>;
