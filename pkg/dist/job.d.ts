import type { Rust } from "../wasm/trainer.js";
export type Progress = Rust.Progress;
/** The options of any long job. */
export interface JobOptions {
    /** Called as the job goes on: first with a fraction of 0, and last with 1. */
    onProgress?: ((progress: Progress) => void) | undefined;
    /** Cancels the job, which then rejects with the signal's reason. */
    signal?: AbortSignal | undefined;
}
export declare function run(task: Rust.Task, { onProgress, signal }: JobOptions): Promise<unknown>;
