export type Check<T> = (value: unknown, name: string) => T;
export declare function refuse(value: unknown, name: string, wanted: string): never;
/** The built-in class of a value, which unlike `instanceof` holds across frames and test sandboxes. */
export declare function classOf(value: unknown): string;
export declare const string: Check<string>;
export declare const number: Check<number>;
/** A whole number from 0. Infinity stands for the most that the wasm can count. */
export declare const count: Check<number>;
export declare function isBytes(value: unknown): value is ArrayBuffer | ArrayBufferView;
export declare const bytes: Check<Uint8Array>;
export declare function callback<T>(): Check<T>;
export declare function oneOf<const T extends string>(...choices: T[]): Check<T>;
export declare function optional<T>(check: Check<T>): Check<T | undefined>;
export declare function list<T>(check: Check<T>): Check<T[]>;
type Fields<T> = {
    [Key in keyof T]: Check<T[Key]>;
};
/** A piece of the user's data, whose other fields are ignored. */
export declare function record<T>(fields: Fields<T>): Check<T>;
/** Options, each of which may be left out. An unknown one is refused, since it is likely misspelt. */
export declare function options<T>(fields: Fields<T>): (value: unknown) => Partial<T>;
export {};
