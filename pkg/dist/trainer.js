import { bind } from "../wasm/trainer.js";
import { disposed, guard } from "./error.js";
import { compile, instantiate } from "./instance.js";
import { run } from "./job.js";
import { addPacks, fetchShipped, languagesOf, shippedNames } from "./packs.js";
import shipped from "./shipped.js";
import * as signatures from "./signatures.js";
import { read } from "./source.js";
import { tables } from "./table.js";
const build = {
    name: "trainer",
    bind,
    url: () => new URL("../wasm/trainer.wasm", import.meta.url),
};
const LANGUAGE_SAMPLE = 200;
export async function openTrainer({ languages, packs = [], wasm }) {
    const [compiled, own] = await Promise.all([compile(build, wasm), Promise.all(packs.map(read))]);
    let isDisposed = false;
    function use(call) {
        if (isDisposed)
            throw disposed("trainer");
        return guard(() => call(instantiate(build, compiled).rust));
    }
    const held = use((rust) => addPacks(new rust.PackSet([]), own));
    async function start(sections, language, texts, create) {
        const stride = Math.ceil(texts.length / LANGUAGE_SAMPLE);
        const sample = texts.filter((_, at) => at % stride === 0).map(({ text }) => text.slice(0, 1000));
        const detected = () => use((rust) => rust.commonLanguage(sample)) ?? languagesOf(held)[0] ?? "en";
        const candidates = language ? [language] : [...(languages ?? [detected()]), ...languagesOf(held)];
        const fetched = await Promise.all(shippedNames(shipped, candidates, sections).flatMap((name) => held.includes(name) ? [] : fetchShipped(shipped, name)));
        return use((rust) => {
            const set = new rust.PackSet([]);
            addPacks(set, [...fetched, ...own]);
            return create(rust, set);
        });
    }
    return {
        ...tables(use),
        async trainSentiment(given, options) {
            const examples = signatures.examples(given, "examples");
            const { words = [], ...settings } = signatures.trainOptions(options);
            const sections = ["sentiment", ...(settings.model === "fast" ? [] : ["network"])];
            if (settings.recipe?.startsWith("meta"))
                sections.push("syntax", "meta");
            const task = await start(sections, settings.language, examples, (rust, set) => rust.Task.trainSentiment(set, examples, { ...settings, words: [...words] }));
            return (await run(task, settings));
        },
        async extractLexicon(options) {
            const settings = signatures.extractOptions(options);
            const reviews = settings.reviews ?? [];
            const sections = ["sentiment", "syntax", "extractor"];
            if (reviews.some(({ label, rating }) => (label ?? rating) === undefined))
                sections.push("network");
            const task = await start(sections, settings.language, reviews, (rust, set) => rust.Task.extractLexicon(set, settings.reviews, settings));
            return (await run(task, settings));
        },
        mergeLexicons: (lexicons) => use((rust) => rust.mergeLexicons(signatures.lexicons(lexicons, "lexicons"))),
        dispose() {
            isDisposed = true;
        },
    };
}
