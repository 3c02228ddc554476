import * as check from "./check.js";
import { type Pending } from "./source.js";
/** One of the three wasm builds. */
export interface Build<Exports> {
    name: string;
    bind: () => Exports & {
        initSync(options: {
            module: object;
        }): {
            memory: Memory;
        };
    };
    url: () => URL;
    compiled?: Promise<Compiled> | undefined;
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
export declare function instantiate<Exports>(build: Build<Exports>, compiled: Compiled): Instance<Exports>;
