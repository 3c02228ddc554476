import { bind } from "../wasm/classifier.js";
import * as check from "./check.js";
import { guard, OpinioError } from "./error.js";
import { bringMetaFeatures, load } from "./packs.js";
import { Session } from "./session.js";
import { classifyOptions } from "./signatures.js";
const build = {
    name: "classifier",
    bind,
    url: () => new URL("../wasm/classifier.wasm", import.meta.url),
};
export const classify = (engine, length, language) => engine.classify(length, language);
const explain = (engine, length, language) => engine.explain(length, language);
function languageOf(options) {
    return options === undefined ? undefined : classifyOptions(options).language;
}
export function classifierOf(session) {
    return {
        languages: session.loaded.engine.languages(),
        classify: (text, options) => session.ask(classify, check.string(text, "text"), languageOf(options)).verdict(),
        explain: (text, options) => session.ask(explain, check.string(text, "text"), languageOf(options)).explanation(),
        classifyAll(texts, options) {
            if (!Array.isArray(texts))
                check.refuse(texts, "texts", "an array");
            const language = languageOf(options);
            const verdicts = [];
            for (let index = 0; index < texts.length; index++) {
                const text = texts[index];
                if (typeof text !== "string")
                    check.refuse(text, `texts[${index}]`, "a string");
                verdicts.push(session.ask(classify, text, language, index).verdict());
            }
            return verdicts;
        },
        dispose: () => session.dispose(),
    };
}
export async function openClassifier({ words = new Map(), ...settings }) {
    const { rust, memory, set } = await load(build, settings, (held) => {
        if (!bringMetaFeatures(held))
            return ["sentiment"];
        throw new OpinioError("MISSING_PACK", "a pack of the meta-feature method needs loadAnalyzer, not loadClassifier");
    });
    const engine = guard(() => new rust.Engine(set, [...words.keys()], [...words.values()]));
    return new Session("classifier", engine, memory);
}
