import { type Rust } from "../wasm/analyzer.js";
import type { Compiled } from "./instance.js";
import { type EngineSettings } from "./loader.js";
import type { Shipped } from "./packs.js";
import { type PageReader } from "./page-reader.js";
import type { Session } from "./session.js";
import type { Pending } from "./source.js";
/** `AnalyzerOptions`, checked. */
export interface AnalyzerSettings extends EngineSettings {
    htmlWasm?: Pending | Compiled | undefined;
}
export interface OpenAnalyzer {
    session: Session<Rust.Engine>;
    pages: PageReader;
}
export declare function openAnalyzer(settings: AnalyzerSettings, shipped: Shipped): Promise<OpenAnalyzer>;
