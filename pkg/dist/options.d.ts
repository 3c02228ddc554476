import * as check from "./check.js";
import { type Compiled } from "./instance.js";
import { type Pending, type Source } from "./source.js";
/** What every loader takes. */
export interface LoadOptions {
    /** The languages to serve from the start. Only their packs are downloaded. `["en"]` by default. */
    languages?: readonly string[] | undefined;
    /** Own packs. Each adds its language, and replaces the sections that it has. */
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
