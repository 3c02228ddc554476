import { Reader, readSummary } from "../record.js";
import { lengthsOf, runOf, runsOf } from "../texts.js";
const CLASSIFYING = 1 << 21;
const ANALYZING = 1 << 20;
export function classifyAll(pool, texts, language) {
    return pool.inTurn(async () => {
        const slices = await pool.map(lengthsOf(texts), CLASSIFYING, async (remote, slice) => {
            const reader = new Reader(await remote.call("classifyRun", [runOf(texts, slice), language, slice.start]));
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
async function digestRuns(pool, texts) {
    const runs = [];
    const digest = (remote, slice) => {
        runs.push(runOf(texts, slice));
        return remote.call("digest", [runs.slice(-1)]);
    };
    return pool.map(lengthsOf(texts), ANALYZING, digest).then((digests) => ({ runs, digests }), () => ({ runs: runsOf(texts) }));
}
export function digest(pool, texts) {
    return pool.inTurn(async () => {
        const { runs, digests } = await digestRuns(pool, texts);
        return digests ? pool.main.call("joinDigests", [digests]) : pool.main.call("digest", [runs]);
    });
}
export function summarize(pool, { texts, details }, { options, digests: given }) {
    return pool.inTurn(async () => {
        const { runs, digests } = given ? { runs: runsOf(texts), digests: given } : await digestRuns(pool, texts);
        return readSummary(await pool.main.call("summarize", [runs, details, options, digests]));
    });
}
