import type { LoadOptions } from "./packs.js";
import { type Trainer } from "./trainer.js";
export { OpinioError } from "./error.js";
export type * from "./types.js";
/** Loads the trainer. Each job downloads the packs that it needs: its language's, or else those of `languages`. */
export declare function loadTrainer(options?: LoadOptions): Promise<Trainer>;
