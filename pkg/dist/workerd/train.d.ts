import * as web from "../train.js";
export { OpinioError } from "../error.js";
export declare const loadTrainer: typeof web.loadTrainer;
