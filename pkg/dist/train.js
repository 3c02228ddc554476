import { trainerOptions } from "./signatures.js";
import { openTrainer } from "./trainer.js";
export { OpinioError } from "./error.js";
export async function loadTrainer(options) {
    return openTrainer(trainerOptions(options));
}
