// The entry "opinio/train".

import type { LoadOptions } from "./options.js";
import { trainerOptions } from "./signatures.js";
import { openTrainer, type Trainer } from "./trainer.js";

export { OpinioError } from "./error.js";
export type * from "./types.js";

/** Loads the trainer. Each job downloads the packs that it needs: those of `languages`, or else its texts'. */
export async function loadTrainer(options?: LoadOptions): Promise<Trainer> {
  return openTrainer(trainerOptions(options));
}
