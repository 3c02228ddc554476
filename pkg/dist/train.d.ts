import type { LoadOptions } from "./options.js";
import { type Trainer } from "./trainer.js";
export { OpinioError } from "./error.js";
export type * from "./types.js";
/** Loads the trainer. Each job downloads the packs that it needs: those of `languages`, or else its texts'. */
export declare function loadTrainer(options?: LoadOptions): Promise<Trainer>;
