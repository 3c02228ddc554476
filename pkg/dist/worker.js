import { builtIn } from "./source.js";
import { loadersOn } from "./worker/loaders.js";
import { nodeThread } from "./worker/node-thread.js";
export { OpinioError } from "./error.js";
const loaders = loadersOn((receive, fail) => {
    const threads = builtIn("node:worker_threads");
    if (threads) {
        return nodeThread(new threads.Worker(`${import.meta.dirname}/worker/thread.js`, { execArgv: [] }), receive, fail);
    }
    const worker = new Worker(new URL("./worker/thread.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => fail(event.message ?? "its script did not load");
    return { post: (requests) => worker.postMessage(requests), setBusy() { }, end: () => worker.terminate() };
});
export const loadClassifier = loaders.loadClassifier;
export const loadAnalyzer = loaders.loadAnalyzer;
export const loadTrainer = loaders.loadTrainer;
