// The package's handles, each loaded when it is first needed. They start with English, and add what texts need.

import { loadAnalyzer, loadClassifier } from "opinio";
import { lastOf } from "./last.js";

let [packs, version] = [[] as Uint8Array[], 0];

/** Has the models use the user's pack from now on, or none. */
export function usePack(bytes: Uint8Array | null): void {
  packs = bytes ? [bytes] : [];
  version++;
}

export function ownPacks(): Uint8Array[] {
  return packs;
}

/** Differs whenever verdicts may. */
export function modelKey(): string {
  return String(version);
}

function handle<T>(load: () => Promise<T>, key = () => ""): () => Promise<T> {
  const last = lastOf<T>();
  return () => last(key(), load);
}

export const classifier = handle(() => loadClassifier({ packs }), modelKey);
export const analyzer = handle(() => loadAnalyzer({ packs }), modelKey);
export const paperAnalyzer = handle(() => loadAnalyzer({ method: "meta-features" }));
export const trainer = handle(async () => (await import("opinio/train")).loadTrainer());
