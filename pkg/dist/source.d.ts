import * as check from "./check.js";
/** A file: its bytes, a response or blob that holds them, or its URL. Outside browsers a string may be a path. */
export type Source = ArrayBuffer | ArrayBufferView | Blob | Response | URL | string;
/** A file that has been read, with the name that errors give it. */
export interface Loaded {
    name: string;
    bytes: Uint8Array;
}
/** A file that has been checked as an argument, and perhaps read. */
export type Pending = Loaded | {
    name: string;
    from: Blob | Response | URL | string;
};
export declare const source: check.Check<Pending>;
/** The file at a URL or a path. */
export declare function at(address: URL | string): Pending;
/** A module of Node, Bun or Deno, found in a way that bundlers for the browser do not follow. */
export declare function builtIn<T>(name: string): T | undefined;
export declare function isAddress(from: Blob | Response | URL | string): from is URL | string;
/** A file at an address, in a form that another thread can read. */
export declare function absolute({ name, from }: Exclude<Pending, Loaded>): Pending | undefined;
export declare function read(file: Pending): Promise<Loaded>;
/** As `read` for bytes or an address, but the thread waits. */
export declare function readNow(file: Pending): Loaded;
