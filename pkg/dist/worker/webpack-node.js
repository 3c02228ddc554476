import { Worker } from "node:worker_threads";
import { loadersOn } from "./loaders.js";
import { nodeThread } from "./node-thread.js";
export { OpinioError } from "../error.js";
export const { loadClassifier, loadAnalyzer, loadTrainer } = loadersOn((receive, fail) => nodeThread(new Worker(new URL("./thread.js", import.meta.url), { execArgv: [] }), receive, fail));
