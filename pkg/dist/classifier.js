import * as check from "./check.js";
import { classifyOptions, strings } from "./signatures.js";
const classify = (engine, length, language) => engine.classify(length, language);
const explain = (engine, length, language) => engine.explain(length, language);
function languageOf(options) {
    return options === undefined ? undefined : classifyOptions(options).language;
}
export function classifierOf(session) {
    return {
        languages: session.languages,
        prepare: async (texts) => session.prepare(strings(texts, "texts")),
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
