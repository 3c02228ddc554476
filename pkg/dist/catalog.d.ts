import type { Rust } from "../wasm/analyzer.js";
import type { Session } from "./session.js";
export type Item = Rust.Item;
export type ContextItem = Rust.ContextItem;
export type RecommendOptions = Rust.RecommendOptions;
export type Recommendation = Rust.Recommendation;
/** Indexed items. It has the languages of its analyzer, and goes on working after that is disposed of. */
export interface Catalog {
    /** How many items it has. */
    size(): number;
    /** Adds all of the items or, after an error, none. */
    add(items: readonly Item[]): void;
    /** Removes items, and says how many of them were there. */
    remove(ids: readonly string[]): number;
    /** The items closest to what the reader has read or written, best first. Unrelated items are left out. */
    recommend(context: readonly ContextItem[], options?: RecommendOptions): Recommendation[];
    /** The catalog as a file, for `openCatalog`. */
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Frees the memory without waiting for the handle to be dropped. Optional. */
    dispose(): void;
}
export declare function catalogOf(opened: Rust.Index | undefined, session: Session<Rust.Engine>): Catalog;
