// Gathers the user's packs, and the shipped ones that they do not replace.

import type { Rust } from "../wasm/classifier.js";
import * as check from "./check.js";
import { guard, OpinioError } from "./error.js";
import { type Build, type Compiled, compile, type Instance, instantiate, locate, wasm } from "./instance.js";
import { shipped } from "./shipped.js";
import { type Loaded, type Pending, read, type Source, source } from "./source.js";

/** What every loader takes. */
export interface LoadOptions {
  /** The languages to serve. Only their packs are downloaded. `["en"]` by default. */
  languages?: readonly string[] | undefined;
  /** Own packs. Each replaces only the sections that it has, and adds its language. */
  packs?: readonly Source[] | undefined;
  /** The package's wasm file or its `WebAssembly.Module`, where it cannot be found beside the script. */
  wasm?: Source | object | undefined;
}

/** `LoadOptions`, checked. */
export interface LoadSettings {
  languages?: string[] | undefined;
  packs?: Pending[] | undefined;
  wasm?: Pending | Compiled | undefined;
}

/** A language's code without its region: `en-GB` is `en`. */
export const language: check.Check<string> = (value, name) =>
  /^([a-z]{2,3})([-_]|$)/.exec(check.string(value, name).toLowerCase())?.[1] ??
  check.refuse(value, name, 'an ISO 639 code such as "en"');

export const loadFields = { languages: check.list(language), packs: check.list(source), wasm };

/** The languages that have a shipped pack. */
export function shippedLanguages(): string[] {
  return Object.keys(shipped).flatMap((name) => (name.endsWith(".sentiment") ? name.split(".", 1) : []));
}

/** Fetches these languages' shipped packs of these sections, but for those that are `held` already. */
export async function fetchShipped(languages: string[], sections: string[], held: string[] = []): Promise<Loaded[]> {
  const names = new Set(languages.flatMap((code) => sections.map((section) => `${code}.${section}`)));
  const files = [...names].flatMap((name) => {
    const url = shipped[name];
    return url && !held.includes(name) ? locate(url, `packs/${name}.pack`, "packs") : [];
  });
  return Promise.all(files.map(read));
}

/** Adds packs to a set, and gives the names of their sections, such as "en.sentiment". */
export function addPacks(set: Rust.PackSet, packs: Loaded[]): string[] {
  return packs.flatMap(({ name, bytes }) => {
    const [code, ...sections] = guard(() => set.add(bytes), name);
    return sections.map((section) => `${code}.${section}`);
  });
}

/** The languages of some sections. */
export function languagesOf(sections: string[]): string[] {
  return sections.flatMap((name) => name.split(".", 1));
}

/** Whether own packs bring a model of the meta-feature method in place of a default one. */
export function bringMetaFeatures(held: string[]): boolean {
  return languagesOf(held).some((code) => held.includes(`${code}.meta`) && !held.includes(`${code}.sentiment`));
}

/**
 * Makes an instance and its packs. `sections` chooses what to download, given the sections of the
 * user's own packs.
 */
export async function load<Exports extends { PackSet: typeof Rust.PackSet }>(
  build: Build<Exports>,
  { languages = ["en"], packs = [], wasm }: LoadSettings,
  sections: (held: string[]) => string[],
): Promise<Instance<Exports> & { set: Rust.PackSet; held: string[] }> {
  const [compiled, own, early] = await Promise.all([
    compile(build, wasm),
    Promise.all(packs.map(read)),
    // Only the wasm can tell what own packs replace; without them, everything downloads at once.
    packs.length === 0 && fetchShipped(languages, sections([])),
  ]);
  const instance = instantiate(build, compiled);
  const set = new instance.rust.PackSet(languages);
  const held = addPacks(set, own);
  const missing = languages.find((code) => !shippedLanguages().includes(code) && !languagesOf(held).includes(code));
  if (missing) {
    const message = `no pack ships for the language "${missing}"; train one and pass it in the option "packs"`;
    throw new OpinioError("MISSING_PACK", message);
  }
  addPacks(set, early || (await fetchShipped([...languages, ...languagesOf(held)], sections(held), held)));
  return { ...instance, set, held };
}
