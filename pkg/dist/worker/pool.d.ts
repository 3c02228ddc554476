import { type Slice } from "../texts.js";
import type { Remote } from "./connection.js";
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
     * with the error of the earliest slice, as one thread would. `grain` characters of text repay the
     * start of a thread. Call it within `inTurn`.
     */
    map<T>(lengths: number[], grain: number, work: (remote: Remote, slice: Slice) => Promise<T>): Promise<T[]>;
    dispose(): void;
}
