export declare const argv: () => string[];
export declare const exit: (code: number) => never;
export declare function say(text: string): void;
/** Shows the progress on a terminal. No stage clears it. */
export declare function show(stage: string, fraction: number): void;
export declare function size(path: string): number | undefined;
export declare function identity(path: string | undefined, descriptor: number): string | undefined;
export declare const isFolder: (path: string) => boolean;
export declare function list(folder: string): string[];
export declare const open: (path?: string) => number;
export declare const read: (descriptor: number, buffer: Uint8Array) => number;
export declare function write(descriptor: number, bytes: Uint8Array): void;
export declare function close(descriptor: number): void;
/** No signal's handler can run while the wasm does, so a draft has no name that Ctrl-C could leave behind. */
export declare function create(path?: string): number;
export declare const isDraft: (descriptor: number) => boolean;
export declare function finish(descriptor: number): void;
export declare const packNames: () => string[];
export declare const pack: (name: string) => Uint8Array;
