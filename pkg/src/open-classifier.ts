// Loads the classifier's build.

import { bind, type Rust } from "../wasm/classifier.js";
import { OpinioError } from "./error.js";
import { type EngineKind, type EngineSettings, openSession } from "./loader.js";
import type { Shipped } from "./packs.js";
import { classifier as sections } from "./sections.js";
import type { Session } from "./session.js";

const kind: EngineKind<typeof Rust, Rust.Engine> = {
  build: { name: "classifier", bind, url: () => new URL("../wasm/classifier.wasm", import.meta.url) },
  sections,
  create(rust, set, words, strengths, metaFeatures) {
    if (!metaFeatures) return new rust.Engine(set, words, Float32Array.from(strengths));
    throw new OpinioError("MISSING_PACK", "a pack of the meta-feature method needs loadAnalyzer, not loadClassifier");
  },
};

export function openClassifier(settings: EngineSettings, shipped: Shipped): Promise<Session> {
  return openSession(kind, settings, shipped);
}
