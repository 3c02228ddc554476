import { guard } from "./error.js";
const SLICE_MILLISECONDS = 20;
function nextTask() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
        port1.onmessage = () => {
            port1.close();
            resolve();
        };
        port2.postMessage(0);
    });
}
export async function run(task, { onProgress, signal }) {
    let progress = { stage: "starting", fraction: 0 };
    for (;;) {
        onProgress?.(progress);
        await nextTask();
        signal?.throwIfAborted();
        const pauseAt = performance.now() + SLICE_MILLISECONDS;
        do {
            const outcome = guard(() => task.step());
            if ("result" in outcome) {
                onProgress?.({ stage: "done", fraction: 1 });
                return outcome.result;
            }
            progress = outcome.progress;
        } while (performance.now() < pauseAt);
    }
}
