import { bind } from "../wasm/classifier.js";
import { OpinioError } from "./error.js";
import { openSession } from "./loader.js";
import { classifier as sections } from "./sections.js";
const kind = {
    build: { name: "classifier", bind, url: () => new URL("../wasm/classifier.wasm", import.meta.url) },
    sections,
    create(rust, set, words, strengths, metaFeatures) {
        if (!metaFeatures)
            return new rust.Engine(set, words, Float32Array.from(strengths));
        throw new OpinioError("MISSING_PACK", "a pack of the meta-feature method needs loadAnalyzer, not loadClassifier");
    },
};
export function openClassifier(settings, shipped) {
    return openSession(kind, settings, shipped);
}
