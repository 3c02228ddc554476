import * as check from "../check.js";
import { collectTranslated } from "../collect.js";
import { OpinioError } from "../error.js";
import { Reader } from "../record.js";
import * as signatures from "../signatures.js";
const SLICE_TEXTS = 2000;
const SLICE_UNITS = 1 << 20;
async function classifyAll(remote, texts, language) {
    let sent = 0;
    function sendSlice() {
        const first = sent;
        for (let units = 0; sent < texts.length && sent - first < SLICE_TEXTS && units < SLICE_UNITS; sent++) {
            units += texts[sent].length;
        }
        return remote.call("classifyRecords", [texts.slice(first, sent), language, first]);
    }
    const verdicts = [];
    for (let slice = sendSlice(); slice;) {
        const next = sent < texts.length ? sendSlice() : undefined;
        next?.catch(() => { });
        const reader = new Reader(await slice);
        while (reader.at < reader.numbers.length)
            verdicts.push(reader.verdict());
        slice = next;
    }
    return verdicts;
}
export function classifierIn(remote) {
    const { classifyOptions } = signatures;
    const byText = (text, options) => options === undefined ? [check.string(text, "text")] : [check.string(text, "text"), classifyOptions(options)];
    return {
        languages: remote.languages,
        classify: async (text, options) => remote.call("classify", byText(text, options)),
        explain: async (text, options) => remote.call("explain", byText(text, options)),
        classifyAll: async (texts, options) => classifyAll(remote, signatures.strings(texts, "texts"), classifyOptions(options).language),
        dispose: async () => remote.dispose(),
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
export function analyzerIn(remote, translate) {
    const open = (method, args) => remote.open("catalog", method, args).then(catalogIn);
    return {
        ...classifierIn(remote),
        analyze: async (input, options) => remote.call("analyze", [signatures.input(input), signatures.analyzeOptions(options)]),
        collect: async (input) => collectTranslated(signatures.input(input), (checked) => remote.call("collect", [checked]), translate),
        summarize: async (texts) => remote.call("summarize", [signatures.strings(texts, "texts")]),
        metaFeatures: async (text) => remote.call("metaFeatures", [check.string(text, "text")]),
        index: async (items, options) => open("index", [signatures.items(items, "items"), signatures.indexOptions(options)]),
        openCatalog: async (bytes) => open("openCatalog", [check.bytes(bytes, "bytes")]),
        async currentPage() {
            if (!globalThis.document)
                throw new OpinioError("IO", "there is no document here");
            return { html: document.documentElement.outerHTML, url: document.URL };
        },
    };
}
export function trainerIn(remote) {
    return {
        readTable: async (bytes, options) => remote.call("readTable", [check.bytes(bytes, "bytes"), signatures.readOptions(options)]),
        readExamples: async (table, options) => remote.call("readExamples", [signatures.table(table, "table"), signatures.readOptions(options)]),
        writeCsv: async (table) => remote.call("writeCsv", [signatures.sheet(table, "table")]),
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
