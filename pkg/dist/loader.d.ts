import type { Rust } from "../wasm/classifier.js";
import { type Build, type ReadPage } from "./instance.js";
import type { LoadSettings } from "./options.js";
import { type Shipped } from "./packs.js";
import { Session } from "./session.js";
/** The checked options of `loadClassifier` and `loadAnalyzer`. */
export interface EngineSettings extends LoadSettings {
    words?: Map<string, number> | undefined;
    model?: "default" | "fast" | undefined;
    method?: "default" | "meta-features" | undefined;
}
/** What differs between the classifier and the analyzer. */
export interface EngineKind<Exports, Engine> {
    build: Build<Exports>;
    sections: string[];
    readPage?: ReadPage;
    create(rust: Exports, set: Rust.PackSet, words: string[], strengths: number[], metaFeatures: boolean): Engine;
}
export declare function openSession<Exports extends Pick<typeof Rust, "PackSet" | "Selection">, Engine extends Rust.Engine>({ build, sections, readPage, create }: EngineKind<Exports, Engine>, { languages, packs, wasm, words, model, method }: EngineSettings, shipped: Shipped): Promise<Session<Engine>>;
