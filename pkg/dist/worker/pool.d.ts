import type { Remote } from "./connection.js";
/** A run of a batch: from `start` up to `end`. */
export interface Slice {
    start: number;
    end: number;
}
/** A job's cost in characters of text: how many make a slice, and how many repay the start of a thread. */
export interface Grain {
    slice: number;
    thread: number;
}
export declare class Pool {
    #private;
    readonly main: Remote;
    constructor(main: Remote, openTwin: (languages: string[]) => Promise<Remote>, threads?: number);
    /** Runs a task after those before it, so that no batch is judged partly with more languages. */
    inTurn<T>(task: () => Promise<T>): Promise<T>;
    /** Takes note of the main thread's languages. Twins that lack one of them end. */
    setLanguages(languages: string[]): void;
    /**
     * The results of `work` on consecutive slices of a batch, in order. After a failure, it rejects
     * with the error of the earliest slice, as one thread would. Call it within `inTurn`.
     */
    map<T>(lengths: number[], grain: Grain, work: (remote: Remote, slice: Slice) => Promise<T>): Promise<T[]>;
    dispose(): void;
}
