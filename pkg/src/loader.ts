// Makes an engine from the user's packs and the shipped ones, and makes it again when languages are added.

import type { Rust } from "../wasm/classifier.js";
import { guard, OpinioError } from "./error.js";
import { type Build, compile, instantiate, type ReadPage } from "./instance.js";
import type { LoadSettings } from "./options.js";
import { addPacks, fetchShipped, languagesOf, type Shipped, shippedLanguages, shippedNames } from "./packs.js";
import { type Running, Session } from "./session.js";
import { type Loaded, read } from "./source.js";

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

export async function openSession<
  Exports extends Pick<typeof Rust, "PackSet" | "Selection">,
  Engine extends Rust.Engine,
>(
  { build, sections, readPage, create }: EngineKind<Exports, Engine>,
  { languages = ["en"], packs = [], wasm, words = new Map(), model, method }: EngineSettings,
  shipped: Shipped,
): Promise<Session<Engine>> {
  const [isFast, metaFeatures] = [model === "fast", method && method === "meta-features"];
  const downloads = new Map<string, Promise<Loaded>>();
  function download(name: string): Promise<Loaded> {
    const file = downloads.get(name) ?? fetchShipped(shipped, name);
    downloads.set(name, file);
    file.catch(() => downloads.delete(name));
    return file;
  }

  // The rule is in the wasm, which is yet to come. What it is sure to ask for downloads meanwhile.
  const sure = sections.filter((section) => (section === "meta" ? metaFeatures : section !== "network" || !isFast));
  if (packs.length === 0) shippedNames(shipped, languages, sure).forEach(download);
  // The user may reuse a buffer that later languages are loaded beside.
  const copy = ({ name, bytes }: Loaded) => ({ name, bytes: new Uint8Array(bytes) });
  const [compiled, ...own] = await Promise.all([compile(build, wasm), ...packs.map((pack) => read(pack).then(copy))]);

  async function start(wanted: string[]): Promise<Running<Engine>> {
    const { rust, memory } = instantiate(build, compiled, readPage);
    const ownSet = new rust.PackSet([]);
    const brought = languagesOf(addPacks(ownSet, own));
    const lacking = wanted.find((code) => ![...shippedLanguages(shipped), ...brought].includes(code));
    if (lacking) {
      const message = `no pack ships for the language "${lacking}"; train one and pass it in the option "packs"`;
      throw new OpinioError("MISSING_PACK", message);
    }
    const selection = new rust.Selection(ownSet, metaFeatures, isFast);
    const takes = (name: string) => selection.takes(...(name.split(".") as [string, string]));
    const files = await Promise.all(
      shippedNames(shipped, [...wanted, ...brought], sections)
        .filter(takes)
        .map(download),
    );
    const set = new rust.PackSet([...wanted, ...brought]);
    addPacks(set, files);
    const usesMetaFeatures = selection.usesMetaFeatures();
    const engine = guard(() =>
      create(rust, selection.packs(set), [...words.keys()], [...words.values()], usesMetaFeatures),
    );
    const unserved = wanted.find((code) => !engine.languages().includes(code));
    if (unserved) {
      const section = metaFeatures ? "meta" : "sentiment";
      throw new OpinioError("MISSING_PACK", `no pack has a ${section} section for the language "${unserved}"`);
    }
    return { engine, memory };
  }

  const available = shippedLanguages(shipped).filter((code) => !metaFeatures || `${code}.meta` in shipped);
  return new Session(build.name, await start(languages), { available, start });
}
