import * as check from "./check.js";
import { wasm } from "./instance.js";
import { language, loadFields } from "./options.js";
const lexicon = check.list(check.record({ word: check.string, polarity: check.number }));
const words = (value, name) => {
    if (Array.isArray(value))
        return new Map(lexicon(value, name).map(({ word, polarity }) => [word, polarity]));
    const kind = check.classOf(value);
    if (kind !== "Map" && kind !== "Object" && kind !== "Module")
        check.refuse(value, name, "an object of numbers");
    const entries = kind === "Map" ? [...value] : Object.entries(value);
    return new Map(entries.map(([word, strength]) => [
        check.string(word, `a key of ${name}`),
        check.number(strength, `${name}["${word}"]`),
    ]));
};
export const strings = check.list(check.string);
const maybeString = check.optional(check.string);
export const classifierFields = { ...loadFields, words, model: check.oneOf("default", "fast") };
export const classifierOptions = check.options(classifierFields);
export const classifyOptions = check.options({ language });
export const analyzerFields = {
    ...classifierFields,
    htmlWasm: wasm,
    method: check.oneOf("default", "meta-features"),
    translate: check.callback(),
};
export const analyzerOptions = check.options(analyzerFields);
export const analyzeOptions = check.options({ keywords: check.count, language });
const page = check.record({ html: check.string, url: maybeString });
export function input(value, name = "input") {
    if (typeof value === "string")
        return check.string(value, "text");
    const fields = Object(value);
    if (fields.page !== undefined)
        return page(fields.page, `${name}.page`);
    if (fields.html !== undefined)
        return page(value, "page");
    if (fields.text !== undefined)
        return check.string(fields.text, `${name}.text`);
    return check.refuse(value, name, "a string or a page, { html, url }");
}
export const inputs = check.list(input);
const content = {
    text: maybeString,
    html: maybeString,
    url: maybeString,
    label: check.optional(check.oneOf("positive", "negative", "neutral")),
};
export const items = check.list(check.record({ id: check.string, ...content }));
export const context = check.list(check.record({ id: maybeString, ...content, weight: check.optional(check.number) }));
export const indexOptions = check.options({
    topics: (value, name) => {
        if (typeof value === "number")
            return check.count(value, name);
        return value === "shipped" ? value : check.refuse(value, name, '"shipped" or a number');
    },
});
export const recommendOptions = check.options({
    limit: check.count,
    sentiment: check.oneOf("same", "any", "positive", "negative", "neutral"),
    exclude: strings,
    rule: check.oneOf("default", "paper"),
});
export const trainerOptions = check.options(loadFields);
export const examples = check.list(check.record({
    text: check.string,
    label: check.optional(check.oneOf("positive", "negative", "neutral")),
    rating: check.optional(check.number),
    scale: check.optional(check.number),
}));
const jobFields = {
    onProgress: check.callback(),
    signal: (value, name) => "aborted" in Object(value) ? value : check.refuse(value, name, "an AbortSignal"),
};
export const trainOptions = check.options({
    language,
    from: check.oneOf("shipped", "scratch"),
    recipe: check.oneOf("default", "meta-features", "meta-features-svm", "meta-features-c45"),
    model: classifierFields.model,
    seed: check.count,
    words,
    ...jobFields,
});
const extractFields = check.options({
    language,
    reviews: examples,
    descriptions: strings,
    news: strings,
    domainNouns: strings,
    limit: check.count,
    ...jobFields,
});
export function extractOptions(value) {
    const options = extractFields(value);
    return options.reviews ? options : check.refuse(undefined, "reviews", "an array");
}
export const lexicons = check.list(check.list(check.record({ word: check.string, probability: check.number, polarity: check.number })));
