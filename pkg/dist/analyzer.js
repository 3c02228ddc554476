import { catalogOf } from "./catalog.js";
import * as check from "./check.js";
import { classifierOf } from "./classifier.js";
import { collectTranslated } from "./collect.js";
import { guard } from "./error.js";
import { readSummary } from "./record.js";
import * as signatures from "./signatures.js";
import * as summary from "./summary.js";
import { runsOf } from "./texts.js";
const analyze = (engine, length, request) => engine.analyze(length, request.language, request.keywords, request.html, request.url);
export function analyzerOf({ session, pages }, translate) {
    const use = (call) => guard(() => call(session.loaded.engine));
    const collect = (input) => typeof input === "string"
        ? { ...use((engine) => engine.collect(input)), text: input }
        : { ...use((engine) => engine.collect("", input.html, input.url)), page: input };
    return {
        ...classifierOf(session),
        async prepare(given) {
            const inputs = signatures.inputs(given, "inputs");
            if (inputs.some((input) => typeof input !== "string"))
                await pages.load();
            return session.prepare(inputs.map((input) => (typeof input === "string" ? input : collect(input).text)));
        },
        analyze(given, options) {
            const input = signatures.input(given);
            const checked = options === undefined ? {} : signatures.analyzeOptions(options);
            return typeof input === "string"
                ? session.ask(analyze, input, checked).analysis(input)
                : session.ask(analyze, "", { ...checked, ...input }).analysis();
        },
        async collect(given) {
            const input = signatures.input(given);
            if (typeof input !== "string")
                await pages.load();
            return collectTranslated(input, collect, translate);
        },
        summarize(given, settings) {
            const { texts, details } = summary.reviews(given, "reviews");
            const { options, digests } = summary.summarizeOptions(settings);
            return readSummary(use((engine) => engine.summarize(runsOf(texts), details, options, digests)));
        },
        digest: (texts) => use((engine) => engine.digest(runsOf(signatures.strings(texts, "texts")))),
        metaFeatures: (text) => use((engine) => engine.metaFeatures(check.string(text, "text"))),
        index(items, options) {
            const { topics } = signatures.indexOptions(options);
            const fitted = topics === "shipped" ? undefined : topics;
            return catalogOf(use((engine) => engine.index(signatures.items(items, "items"), fitted)), session);
        },
        openCatalog: (bytes) => catalogOf(use((engine) => engine.openCatalog(check.bytes(bytes, "bytes"))), session),
        currentPage: () => use((engine) => engine.currentPage()),
    };
}
