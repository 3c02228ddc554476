import { Reader } from "../record.js";
const CLASSIFYING = { slice: 1 << 17, thread: 1 << 21 };
const ANALYZING = { slice: 1 << 17, thread: 1 << 20 };
export function classifyAll(pool, texts, language) {
    return pool.inTurn(async () => {
        const lengths = texts.map((text) => text.length);
        const slices = await pool.map(lengths, CLASSIFYING, async (remote, { start, end }) => {
            const reader = new Reader(await remote.call("classifyRecords", [texts.slice(start, end), language, start]));
            const verdicts = [];
            while (reader.at < reader.numbers.length)
                verdicts.push(reader.verdict());
            return verdicts;
        });
        return [].concat(...slices);
    });
}
export function index(pool, items, options) {
    return pool.inTurn(async () => {
        const lengths = items.map(({ text, html }) => (text ?? html ?? "").length);
        const digests = await pool.map(lengths, ANALYZING, (remote, { start, end }) => remote.call("digestItems", [items.slice(start, end), start]));
        return pool.main.open("catalog", "indexDigests", [digests, options]);
    });
}
function digestSlices(pool, texts) {
    const lengths = texts.map((text) => text.length);
    return pool
        .map(lengths, ANALYZING, (remote, { start, end }) => remote.call("digest", [texts.slice(start, end)]))
        .catch(() => undefined);
}
export function digest(pool, texts) {
    return pool.inTurn(async () => {
        const digests = await digestSlices(pool, texts);
        return digests ? pool.main.call("joinDigests", [digests]) : pool.main.call("digest", [texts]);
    });
}
export function summarize(pool, reviews, options) {
    return pool.inTurn(async () => {
        const texts = reviews.map(({ text }) => text);
        const digests = options.digests ?? (await digestSlices(pool, texts));
        return pool.main.call("summarize", [reviews, { ...options, digests }]);
    });
}
