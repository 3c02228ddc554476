import { bind } from "../wasm/trainer.js";
import * as check from "./check.js";
import { disposed, guard } from "./error.js";
import { compile, instantiate } from "./instance.js";
import { run } from "./job.js";
import { addPacks, fetchShipped, languagesOf, shippedLanguages } from "./packs.js";
import * as signatures from "./signatures.js";
import { read } from "./source.js";
const build = {
    name: "trainer",
    bind,
    url: () => new URL("../wasm/trainer.wasm", import.meta.url),
};
export async function openTrainer({ languages, packs = [], wasm }) {
    const [compiled, own] = await Promise.all([compile(build, wasm), Promise.all(packs.map(read))]);
    let isDisposed = false;
    function use(call) {
        if (isDisposed)
            throw disposed("trainer");
        return guard(() => call(instantiate(build, compiled).rust));
    }
    const held = use((rust) => addPacks(new rust.PackSet([]), own));
    async function start(sections, language, create) {
        const candidates = language ? [language] : [...(languages ?? shippedLanguages()), ...languagesOf(held)];
        const fetched = await fetchShipped(candidates, sections, held);
        return use((rust) => {
            const set = new rust.PackSet([]);
            addPacks(set, [...fetched, ...own]);
            return create(rust, set);
        });
    }
    return {
        readTable: (bytes, options) => use((rust) => rust.readTable(check.bytes(bytes, "bytes"), signatures.readOptions(options))),
        readExamples: (table, options) => use((rust) => rust.readExamples(signatures.table(table, "table"), signatures.readOptions(options))),
        writeCsv(table) {
            const { columns, rows } = signatures.sheet(table, "table");
            return use((rust) => rust.writeCsv(columns, rows));
        },
        async trainSentiment(given, options) {
            const examples = signatures.examples(given, "examples");
            const { words = [], ...settings } = signatures.trainOptions(options);
            const sections = settings.recipe?.startsWith("meta") ? ["sentiment", "syntax", "meta"] : ["sentiment"];
            const task = await start(sections, settings.language, (rust, set) => rust.Task.trainSentiment(set, examples, { ...settings, words: [...words] }));
            return (await run(task, settings));
        },
        async extractLexicon(options) {
            const settings = signatures.extractOptions(options);
            const task = await start(["sentiment", "syntax", "extractor"], settings.language, (rust, set) => rust.Task.extractLexicon(set, settings.reviews, settings));
            return (await run(task, settings));
        },
        mergeLexicons: (lexicons) => use((rust) => rust.mergeLexicons(signatures.lexicons(lexicons, "lexicons"))),
        dispose() {
            isDisposed = true;
        },
    };
}
