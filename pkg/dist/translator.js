import * as check from "./check.js";
const LEAST_CONFIDENCE = 0.5;
const SAMPLE = 1000;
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
    const browser = globalThis;
    const models = new Map();
    async function create(api, from, arc) {
        const availability = (await api?.availability?.(arc)) ?? "unavailable";
        if (availability === "unavailable")
            return undefined;
        const report = (event) => availability === "available" || onDownload?.(event.loaded, from);
        return api?.create({ ...arc, monitor: (monitor) => monitor.addEventListener("downloadprogress", report) });
    }
    function model(api, from, arc) {
        const created = models.get(from) ?? create(api, from, arc);
        models.set(from, created);
        created.catch(() => models.delete(from));
        return created;
    }
    async function detect(text) {
        const detector = await model(browser.LanguageDetector, "und", {});
        const [best] = (await detector?.detect(text.slice(0, SAMPLE))) ?? [];
        return best && best.confidence >= LEAST_CONFIDENCE ? best.detectedLanguage : "und";
    }
    return async (text, guess) => {
        const from = guess === "und" ? await detect(text) : guess;
        if (from === "und" || from === to)
            return undefined;
        const translator = await model(browser.Translator, from, { sourceLanguage: from, targetLanguage: to });
        const translation = translator && (await translateWithin(translator, text));
        return from === guess || translation === undefined ? translation : { text: translation, from };
    };
}
