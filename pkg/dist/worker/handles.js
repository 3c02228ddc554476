import * as check from "../check.js";
import { collectTranslated } from "../collect.js";
import { OpinioError } from "../error.js";
import * as signatures from "../signatures.js";
import * as summary from "../summary.js";
import { tableArguments } from "../table.js";
import * as batches from "./batches.js";
function prepare(pool, inputs) {
    return pool.inTurn(async () => pool.setLanguages(await pool.main.call("prepare", [inputs])));
}
export function classifierIn(pool) {
    const remote = pool.main;
    const { classifyOptions } = signatures;
    const byText = (text, options) => options === undefined ? [check.string(text, "text")] : [check.string(text, "text"), classifyOptions(options)];
    return {
        languages: remote.languages,
        prepare: async (texts) => prepare(pool, signatures.strings(texts, "texts")),
        classify: async (text, options) => remote.call("classify", byText(text, options)),
        explain: async (text, options) => remote.call("explain", byText(text, options)),
        classifyAll: async (texts, options) => batches.classifyAll(pool, signatures.strings(texts, "texts"), classifyOptions(options).language),
        dispose: async () => pool.dispose(),
    };
}
function catalogIn(remote) {
    return {
        size: async () => remote.call("size", []),
        add: async (items) => remote.call("add", [signatures.items(items, "items")]),
        remove: async (ids) => remote.call("remove", [signatures.strings(ids, "ids")]),
        recommend: async (context, options) => remote.call("recommend", [signatures.context(context, "context"), signatures.recommendOptions(options)]),
        toBytes: async () => remote.call("toBytes", []),
        dispose: async () => remote.dispose(),
    };
}
export function analyzerIn(pool, translate) {
    const remote = pool.main;
    return {
        ...classifierIn(pool),
        prepare: async (inputs) => prepare(pool, signatures.inputs(inputs, "inputs")),
        analyze: async (input, options) => remote.call("analyze", [signatures.input(input), signatures.analyzeOptions(options)]),
        collect: async (input) => collectTranslated(signatures.input(input), (checked) => remote.call("collect", [checked]), translate),
        summarize: async (reviews, options) => batches.summarize(pool, summary.reviews(reviews, "reviews"), summary.summarizeOptions(options)),
        digest: async (texts) => batches.digest(pool, signatures.strings(texts, "texts")),
        metaFeatures: async (text) => remote.call("metaFeatures", [check.string(text, "text")]),
        index: async (items, options) => catalogIn(await batches.index(pool, signatures.items(items, "items"), signatures.indexOptions(options))),
        openCatalog: async (bytes) => catalogIn(await remote.open("catalog", "openCatalog", [check.bytes(bytes, "bytes")])),
        async currentPage() {
            if (!globalThis.document)
                throw new OpinioError("IO", "there is no document here");
            return { html: document.documentElement.outerHTML, url: document.URL };
        },
    };
}
export function trainerIn(remote) {
    const tables = Object.entries(tableArguments).map(([name, checked]) => [
        name,
        async (...given) => remote.call(name, [...checked(...given)]),
    ]);
    return {
        ...Object.fromEntries(tables),
        async trainSentiment(examples, options) {
            const checked = signatures.examples(examples, "examples");
            const { onProgress, signal, ...settings } = signatures.trainOptions(options);
            return remote.call("trainSentiment", [checked, settings], { onProgress, signal });
        },
        async extractLexicon(options) {
            const { onProgress, signal, ...settings } = signatures.extractOptions(options);
            return remote.call("extractLexicon", [settings], { onProgress, signal });
        },
        mergeLexicons: async (lexicons) => remote.call("mergeLexicons", [signatures.lexicons(lexicons, "lexicons")]),
        dispose: async () => remote.dispose(),
    };
}
