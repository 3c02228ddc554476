import { bind } from "../wasm/analyzer.js";
import { catalogOf } from "./catalog.js";
import * as check from "./check.js";
import { classifierOf, } from "./classifier.js";
import { collectTranslated } from "./collect.js";
import { guard } from "./error.js";
import { bringMetaFeatures, load } from "./packs.js";
import { Session } from "./session.js";
import * as signatures from "./signatures.js";
const SECTIONS = ["sentiment", "syntax", "keywords", "aspects", "topics", "subjectivity"];
const build = {
    name: "analyzer",
    bind,
    url: () => new URL("../wasm/analyzer.wasm", import.meta.url),
};
const analyze = (engine, length, request) => engine.analyze(length, request.language, request.keywords, request.html, request.url);
export function analyzerOf(session, translate) {
    const use = (call) => guard(() => call(session.loaded.engine));
    const collect = (input) => typeof input === "string"
        ? { ...use((engine) => engine.collect(input)), text: input }
        : { ...use((engine) => engine.collect("", input.html, input.url)), page: input };
    return {
        ...classifierOf(session),
        analyze(given, options) {
            const input = signatures.input(given);
            const checked = options === undefined ? {} : signatures.analyzeOptions(options);
            return typeof input === "string"
                ? session.ask(analyze, input, checked).analysis(input)
                : session.ask(analyze, "", { ...checked, ...input }).analysis();
        },
        collect: async (input) => collectTranslated(signatures.input(input), collect, translate),
        summarize: (texts) => use((engine) => engine.summarize(signatures.strings(texts, "texts"))),
        metaFeatures: (text) => use((engine) => engine.metaFeatures(check.string(text, "text"))),
        index(items, options) {
            const { topics } = signatures.indexOptions(options);
            const fitted = topics === "shipped" ? undefined : topics;
            return catalogOf(use((engine) => engine.index(signatures.items(items, "items"), fitted)));
        },
        openCatalog: (bytes) => catalogOf(use((engine) => engine.openCatalog(check.bytes(bytes, "bytes")))),
        currentPage: () => use((engine) => engine.currentPage()),
    };
}
export async function openAnalyzer({ words = new Map(), method, ...settings }) {
    const methodFor = (held) => method ?? (bringMetaFeatures(held) ? "meta-features" : "default");
    const { rust, memory, set, held } = await load(build, settings, (held) => methodFor(held) === "default" ? SECTIONS : [...SECTIONS, "meta"]);
    const engine = guard(() => new rust.Engine(set, [...words.keys()], [...words.values()], methodFor(held)));
    return new Session("analyzer", engine, memory);
}
