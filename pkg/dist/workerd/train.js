import trainer from "../../wasm/trainer.wasm";
import * as web from "../train.js";
export { OpinioError } from "../error.js";
export const loadTrainer = (options) => web.loadTrainer({ wasm: trainer, ...options });
