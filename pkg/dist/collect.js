import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
const withSource = check.record({ text: check.string, from: check.string });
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
    const name = "the result of translate";
    const { text, from } = typeof translation === "object"
        ? withSource(translation, name)
        : { text: check.string(translation, name), from: original.language };
    return text.trim() === "" ? original : { ...(await collect(text)), translatedFrom: from };
}
