import type { Rust } from "../wasm/analyzer.js";
export type Item = Rust.Item;
export type ContextItem = Rust.ContextItem;
export type RecommendOptions = Rust.RecommendOptions;
export type Recommendation = Rust.Recommendation;
/** Indexed items. It goes on working after its analyzer is disposed of. */
export interface Catalog {
    /** How many items it has. */
    size(): number;
    /** Adds all of the items or, after an error, none. */
    add(items: readonly Item[]): void;
    /** Removes items, and says how many of them were there. */
    remove(ids: readonly string[]): number;
    /** The items closest to what the reader has read or written, best first. */
    recommend(context: readonly ContextItem[], options?: RecommendOptions): Recommendation[];
    /** The catalog as a file, for `openCatalog`. */
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Frees the memory without waiting for the handle to be dropped. Optional. */
    dispose(): void;
}
export declare function catalogOf(opened: Rust.Index | undefined): Catalog;
