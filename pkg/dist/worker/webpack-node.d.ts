export { OpinioError } from "../error.js";
export declare const { loadClassifier, loadAnalyzer, loadTrainer }: import("./loaders.js").Loaders;
