import type { Rust } from "../wasm/classifier.js";
import { type Loaded } from "./source.js";
/** The addresses of shipped packs, by their names. */
export type Shipped = Readonly<Record<string, () => URL>>;
/** The languages of some names. */
export declare function languagesOf(names: string[]): string[];
/** The languages that can be served from some shipped packs. */
export declare function shippedLanguages(shipped: Shipped): string[];
/** The names of these languages' sections that ship. */
export declare function shippedNames(shipped: Shipped, languages: string[], sections: string[]): string[];
export declare function fetchShipped(shipped: Shipped, name: string): Promise<Loaded>;
/** Adds packs to a set, and gives the names of the sections that they replace. */
export declare function addPacks(set: Rust.PackSet, packs: Loaded[]): string[];
