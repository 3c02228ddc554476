// A catalog of items to recommend from.

import type { Rust } from "../wasm/analyzer.js";
import { disposed, guard } from "./error.js";
import type { Session } from "./session.js";
import * as signatures from "./signatures.js";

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

export function catalogOf(opened: Rust.Index | undefined, session: Session<Rust.Engine>): Catalog {
  let { engine } = session.loaded;
  function use<T>(call: (index: Rust.Index) => T): T {
    return guard(() => {
      if (!opened) throw disposed("catalog");
      // `prepare` has added languages to the analyzer, and the catalog follows it.
      if (!session.isDisposed && session.loaded.engine !== engine) {
        const moved = session.loaded.engine.openCatalog(opened.toBytes());
        opened.free();
        [opened, engine] = [moved, session.loaded.engine];
      }
      return call(opened);
    });
  }
  return {
    size: () => use((index) => index.size()),
    add: (items) => use((index) => index.add(signatures.items(items, "items"))),
    remove: (ids) => use((index) => index.remove(signatures.strings(ids, "ids"))),
    recommend: (context, options) =>
      use((index) => index.recommend(signatures.context(context, "context"), signatures.recommendOptions(options))),
    toBytes: () => use((index) => index.toBytes() as Uint8Array<ArrayBuffer>),
    dispose() {
      opened?.free();
      opened = undefined;
    },
  };
}
