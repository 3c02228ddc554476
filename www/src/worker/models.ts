// The package's handles, each loaded when it is first needed.

import { loadAnalyzer, loadClassifier } from "opinio";

/** An adapted pack. Its key tells it from others after it has crossed to a worker. */
export interface Pack {
  key: string;
  bytes: Uint8Array;
}

const languages = ["en", "ru"];

/** Remembers the last thing that was made, by its key. A failure is tried again. */
export function lastOf<T>(): (key: string, make: () => Promise<T>) => Promise<T> {
  let last: { key: string; made: Promise<T> } | undefined;
  return (key, make) => {
    if (last?.key === key) return last.made;
    const made = make();
    last = { key, made };
    made.catch(() => {
      if (last?.made === made) last = undefined;
    });
    return made;
  };
}

function handle<T>(load: (packs: Uint8Array[]) => Promise<T>): (pack?: Pack | null) => Promise<T> {
  const last = lastOf<T>();
  return (pack) => last(pack?.key ?? "", () => load(pack ? [pack.bytes] : []));
}

/** The smallest download that gives a verdict. */
export const englishClassifier = handle(() => loadClassifier());
export const classifier = handle((packs) => loadClassifier({ languages, packs }));
export const analyzer = handle((packs) => loadAnalyzer({ languages, packs }));
export const paperAnalyzer = handle(() => loadAnalyzer({ languages, method: "meta-features" }));
export const trainer = handle(async () => (await import("opinio/train")).loadTrainer());
