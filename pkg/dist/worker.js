import { analyzerOptions, classifierOptions, trainerOptions } from "./signatures.js";
import { builtIn, read } from "./source.js";
import { Connection } from "./worker/connection.js";
import { analyzerIn, classifierIn, trainerIn } from "./worker/handles.js";
import { LOADER } from "./worker/protocol.js";
export { OpinioError } from "./error.js";
const start = (receive, fail) => {
    const threads = builtIn("node:worker_threads");
    if (threads) {
        const worker = new threads.Worker(`${import.meta.dirname}/worker/thread.js`, { execArgv: [] });
        worker.on("message", receive).on("error", fail);
        return {
            post: (requests) => worker.postMessage(requests),
            setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
            end: () => worker.terminate(),
        };
    }
    const worker = new Worker(new URL("./worker/thread.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => fail(event.message ?? "its script did not load");
    return { post: (requests) => worker.postMessage(requests), setBusy() { }, end: () => worker.terminate() };
};
async function open(noun, settings) {
    const [packs, wasm] = await Promise.all([
        Promise.all(settings.packs?.map(read) ?? []),
        settings.wasm && ("module" in settings.wasm ? settings.wasm : read(settings.wasm)),
    ]);
    return new Connection(start).open(noun, LOADER, noun, [{ ...settings, packs, wasm }]);
}
export async function loadClassifier(options) {
    return classifierIn(await open("classifier", classifierOptions(options)));
}
export async function loadAnalyzer(options) {
    const { translate, ...settings } = analyzerOptions(options);
    return analyzerIn(await open("analyzer", settings), translate);
}
export async function loadTrainer(options) {
    return trainerIn(await open("trainer", trainerOptions(options)));
}
