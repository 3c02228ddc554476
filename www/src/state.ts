// What the views share: the open file, the user's corrections and the adapted pack.

import type { Label } from "opinio";
import type { Pack } from "./worker/models.js";
import type { Overview } from "./worker/sheet.js";

/** A value that tells its watchers when it is set. */
class Shared<T> {
  #value: T;
  #watchers: ((value: T) => void)[] = [];

  constructor(value: T) {
    this.#value = value;
  }

  get(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): void {
    this.#watchers.push(watcher);
  }
}

/** A label that a person can give. */
export type Class = Exclude<Label, "unknown">;

/** The last file that could be read. */
export const opened = new Shared<Overview | null>(null);
/** The user's labels by text, so that they outlast the file. */
export const corrections = new Shared<ReadonlyMap<string, Class>>(new Map());
/** The adapted pack, if the other views are to use it. */
export const pack = new Shared<Pack | null>(null);
/** The last review that the user wanted more of. */
export const picked = new Shared<string>("");

/** The samples' files and titles. */
export const SAMPLES = new Map([
  ["products.csv", "Product reviews"],
  ["films.csv", "Film reviews"],
  ["russian.csv", "Russian reviews"],
]);
