import { bind } from "../wasm/analyzer.js";
import { openSession } from "./loader.js";
import { pageReader } from "./page-reader.js";
import { analyzer as sections } from "./sections.js";
const build = {
    name: "analyzer",
    bind,
    url: () => new URL("../wasm/analyzer.wasm", import.meta.url),
};
export async function openAnalyzer(settings, shipped) {
    const pages = pageReader(settings.htmlWasm);
    const kind = {
        build,
        sections,
        readPage: pages.read,
        create: (rust, set, words, strengths, metaFeatures) => new rust.Engine(set, words, Float32Array.from(strengths), metaFeatures ? "meta-features" : "default"),
    };
    const [session] = await Promise.all([openSession(kind, settings, shipped), pages.ready]);
    return { session, pages };
}
