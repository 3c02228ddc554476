// Finds and opens packs. A section of a language has a name such as "en.sentiment".

import type { Rust } from "../wasm/classifier.js";
import { guard } from "./error.js";
import { locate } from "./instance.js";
import { type Loaded, read } from "./source.js";

/** The addresses of shipped packs, by their names. */
export type Shipped = Readonly<Record<string, () => URL>>;

/** The languages of some names. */
export function languagesOf(names: string[]): string[] {
  return [...new Set(names.flatMap((name) => name.split(".", 1)))];
}

/** The languages that can be served from some shipped packs. */
export function shippedLanguages(shipped: Shipped): string[] {
  return languagesOf(Object.keys(shipped).filter((name) => name.endsWith(".sentiment")));
}

/** The names of these languages' sections that ship. */
export function shippedNames(shipped: Shipped, languages: string[], sections: string[]): string[] {
  const names = [...new Set(languages)].flatMap((code) => sections.map((section) => `${code}.${section}`));
  return names.filter((name) => name in shipped);
}

export async function fetchShipped(shipped: Shipped, name: string): Promise<Loaded> {
  return read(locate(shipped[name] as () => URL, `packs/${name}.pack`, "packs"));
}

/** Adds packs to a set, and gives the names of the sections that they replace. */
export function addPacks(set: Rust.PackSet, packs: Loaded[]): string[] {
  return packs.flatMap(({ name, bytes }) => {
    const [code, ...sections] = guard(() => set.add(bytes), name);
    return sections.map((section) => `${code}.${section}`);
  });
}
