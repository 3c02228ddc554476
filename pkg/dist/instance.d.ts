import * as check from "./check.js";
import { type Pending } from "./source.js";
/** The analyzer's import. */
export type ReadPage = (html: string, url?: string) => Uint8Array;
/** One of the wasm builds. */
export interface Build<Exports> {
    name: string;
    /** The option that takes the user's copy of it; "wasm" by default. */
    option?: string;
    bind: (readPage?: ReadPage) => Exports & {
        initSync(options: {
            module: object;
        }): {
            memory: Memory;
        };
    };
    url: () => URL;
    /** The shipped file, while it compiles and afterwards. */
    compiled?: Promise<Compiled> | undefined;
    module?: Compiled;
}
/** A `WebAssembly.Module`, with the name that errors give it. */
export interface Compiled {
    name: string;
    module: object;
}
export interface Memory {
    buffer: ArrayBuffer;
}
export interface Instance<Exports> {
    rust: Exports;
    memory: Memory;
}
export declare const wasm: check.Check<Pending | Compiled>;
/** The address of a file that ships with the package, which some bundlers and runtimes cannot give. */
export declare function locate(url: () => URL, file: string, option: string): Pending;
/** Compiles the user's copy of a build, or else the shipped one. A failure is not remembered. */
export declare function compile<Exports>(build: Build<Exports>, own?: Pending | Compiled): Promise<Compiled>;
/** As `compile`, but the thread waits. */
export declare function compileNow<Exports>(build: Build<Exports>, own?: Pending | Compiled): Compiled;
export declare function instantiate<Exports>(build: Build<Exports>, compiled: Compiled, readPage?: ReadPage): Instance<Exports>;
