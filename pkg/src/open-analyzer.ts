// Loads the analyzer's build.

import { bind, type Rust } from "../wasm/analyzer.js";
import type { Build, Compiled } from "./instance.js";
import { type EngineKind, type EngineSettings, openSession } from "./loader.js";
import type { Shipped } from "./packs.js";
import { type PageReader, pageReader } from "./page-reader.js";
import { analyzer as sections } from "./sections.js";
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

const build: Build<typeof Rust> = {
  name: "analyzer",
  bind,
  url: () => new URL("../wasm/analyzer.wasm", import.meta.url),
};

export async function openAnalyzer(settings: AnalyzerSettings, shipped: Shipped): Promise<OpenAnalyzer> {
  const pages = pageReader(settings.htmlWasm);
  const kind: EngineKind<typeof Rust, Rust.Engine> = {
    build,
    sections,
    readPage: pages.read,
    create: (rust, set, words, strengths, metaFeatures) =>
      new rust.Engine(set, words, Float32Array.from(strengths), metaFeatures ? "meta-features" : "default"),
  };
  const [session] = await Promise.all([openSession(kind, settings, shipped), pages.ready]);
  return { session, pages };
}
