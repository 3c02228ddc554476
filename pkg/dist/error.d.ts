import type { Rust } from "../wasm/classifier.js";
/** The kind of a failure. Codes stay the same between releases; messages may not. */
export type ErrorCode = Exclude<Rust.Code, "INVALID_ARGUMENT"> | "BAD_WASM" | "DISPOSED" | "INTERNAL" | "TRANSLATION_FAILED" | "WORKER_FAILED";
/** Any failure but a wrong argument, which is a `TypeError`. */
export declare class OpinioError extends Error {
    readonly name = "OpinioError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: {
        cause?: unknown;
    });
}
/** The message of anything that was thrown. */
export declare function messageOf(thrown: unknown): string;
/** The exception for what the wasm threw: Rust's `{ code, message }`, or a trap. `place` leads its message. */
export declare function fromRust(thrown: unknown, place?: string): Error;
/** Makes a call into the wasm, with any checks of its arguments. */
export declare function guard<T>(call: () => T, place?: string): T;
/** The error for a call on a handle after its `dispose()`. */
export declare function disposed(noun: string): OpinioError;
