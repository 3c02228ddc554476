export function nodeThread(worker, ...[receive, fail]) {
    worker.on("message", receive).on("error", fail);
    return {
        post: (requests) => worker.postMessage(requests),
        setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
        end: () => worker.terminate(),
    };
}
