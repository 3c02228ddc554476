import * as check from "./check.js";
import { language, loadFields } from "./packs.js";
const lexicon = check.list(check.record({ word: check.string, polarity: check.number }));
export const words = (value, name) => {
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
export const classifierFields = { ...loadFields, words };
export const classifierOptions = check.options(classifierFields);
export const classifyOptions = check.options({ language });
export const texts = check.list(check.string);
