import type { JobOptions } from "../job.js";
import type { Reply, Request } from "./protocol.js";
/** A worker of any runtime. */
export interface Thread {
    post(requests: Request[]): void;
    /** Says whether the program should wait for it before it exits. */
    setBusy(isBusy: boolean): void;
    end(): void;
}
export type Start = (receive: (replies: Reply[]) => void, fail: (cause: unknown) => void) => Thread;
export declare class Connection {
    #private;
    constructor(start: Start);
    call(target: number, method: string, args: unknown[], caller?: Remote, job?: JobOptions): Promise<unknown>;
    /** A call that makes a handle. */
    open(noun: string, target: number, method: string, args: unknown[], caller?: Remote): Promise<Remote>;
    release(id: number, noun: string): void;
}
/** A handle in the worker. */
export declare class Remote {
    #private;
    readonly languages: string[];
    constructor(connection: Connection, noun: string, id: number, languages: string[]);
    call<T>(method: string, args: unknown[], job?: JobOptions): Promise<T>;
    open(noun: string, method: string, args: unknown[]): Promise<Remote>;
    dispose(): void;
}
