import * as check from "./check.js";
const translatorOptions = check.options({
    to: check.string,
    onDownload: check.callback(),
});
async function translateWithin(translator, text) {
    const fits = translator.inputQuota === Infinity || (await translator.measureInputUsage(text)) <= translator.inputQuota;
    const cut = fits ? undefined : (middleBoundary(text, "sentence") ?? middleBoundary(text, "word"));
    if (cut === undefined)
        return translator.translate(text);
    const head = text.slice(0, cut).trimEnd();
    const gap = text.slice(head.length, cut) || " ";
    return (await translateWithin(translator, head)) + gap + (await translateWithin(translator, text.slice(cut)));
}
function middleBoundary(text, granularity) {
    const middle = new Intl.Segmenter(undefined, { granularity }).segment(text).containing(text.length >> 1);
    const cut = middle && (middle.index || middle.segment.length);
    return cut !== undefined && cut < text.length ? cut : undefined;
}
export function browserTranslator(options) {
    const { to = "en", onDownload } = translatorOptions(options);
    const translators = new Map();
    async function create(from) {
        const api = globalThis.Translator;
        const arc = { sourceLanguage: from, targetLanguage: to };
        if (!api?.availability || (await api.availability(arc)) === "unavailable")
            return undefined;
        const report = (event) => onDownload?.(event.loaded, from);
        return api.create({ ...arc, monitor: (monitor) => monitor.addEventListener("downloadprogress", report) });
    }
    return async (text, from) => {
        if (from === "und")
            return undefined;
        const created = translators.get(from) ?? create(from);
        translators.set(from, created);
        created.catch(() => translators.delete(from));
        const translator = await created;
        return translator && translateWithin(translator, text);
    };
}
