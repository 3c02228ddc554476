import type { Rust } from "../wasm/classifier.js";
import * as check from "./check.js";
import { type Build, type Compiled, type Instance } from "./instance.js";
import { type Loaded, type Pending, type Source } from "./source.js";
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
export declare const language: check.Check<string>;
export declare const loadFields: {
    languages: check.Check<string[]>;
    packs: check.Check<Pending[]>;
    wasm: check.Check<Compiled | Pending>;
};
/** The languages that have a shipped pack. */
export declare function shippedLanguages(): string[];
/** Fetches these languages' shipped packs of these sections, but for those that are `held` already. */
export declare function fetchShipped(languages: string[], sections: string[], held?: string[]): Promise<Loaded[]>;
/** Adds packs to a set, and gives the names of their sections, such as "en.sentiment". */
export declare function addPacks(set: Rust.PackSet, packs: Loaded[]): string[];
/** The languages of some sections. */
export declare function languagesOf(sections: string[]): string[];
/** Whether own packs bring a model of the meta-feature method in place of a default one. */
export declare function bringMetaFeatures(held: string[]): boolean;
/**
 * Makes an instance and its packs. `sections` chooses what to download, given the sections of the
 * user's own packs.
 */
export declare function load<Exports extends {
    PackSet: typeof Rust.PackSet;
}>(build: Build<Exports>, { languages, packs, wasm }: LoadSettings, sections: (held: string[]) => string[]): Promise<Instance<Exports> & {
    set: Rust.PackSet;
    held: string[];
}>;
