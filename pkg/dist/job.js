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
    let pauseAt = 0;
    for (;;) {
        signal?.throwIfAborted();
        const outcome = guard(() => task.step());
        if ("result" in outcome) {
            onProgress?.({ stage: "done", fraction: 1 });
            return outcome.result;
        }
        if (performance.now() < pauseAt)
            continue;
        onProgress?.(outcome.progress);
        await nextTask();
        pauseAt = performance.now() + SLICE_MILLISECONDS;
    }
}
