// What the views share: the open file, the user's work on it, and their pack.

import type { Corrections, Overview } from "./worker/sheet.js";
import type { SummarySettings } from "./worker/themes.js";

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

/** A pack that the user adapted or loaded. */
export interface OwnPack {
  name: string;
  bytes: Uint8Array;
}

/** The last file that could be read. */
export const opened = new Shared<Overview | null>(null);
/** The user's labels for that file's rows. */
export const corrections = new Shared<Corrections>(new Map());
/** How that file is to be summed up. */
export const summarySettings = new Shared<SummarySettings>({ edits: [] });
/** The user's pack. */
export const ownPack = new Shared<OwnPack | null>(null);
/** The same, if the views are to use it. */
export const pack = new Shared<OwnPack | null>(null);
/** The last review that the user wanted more of. */
export const picked = new Shared<string>("");

/** The samples' files and titles. */
export const SAMPLES = new Map([
  ["products.csv", "Product reviews"],
  ["films.csv", "Film reviews"],
  ["russian.csv", "Russian reviews"],
]);
