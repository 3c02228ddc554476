import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
export async function collectTranslated(input, collect, translate) {
    const original = await collect(input);
    if (original.served || !translate)
        return original;
    let translation;
    try {
        translation = await translate(original.text, original.language);
    }
    catch (cause) {
        const message = `could not translate from "${original.language}": ${messageOf(cause)}`;
        throw new OpinioError("TRANSLATION_FAILED", message, { cause });
    }
    if (translation === undefined || translation === null)
        return original;
    const translated = await collect(check.string(translation, "the result of translate"));
    return { ...translated, translatedFrom: original.language };
}
