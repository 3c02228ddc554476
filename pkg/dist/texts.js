import { writeUtf8 } from "./utf8.js";
export const SLICE_LENGTH = 1 << 17;
const TEXT_COST = 100;
export function slicesOf(lengths) {
    const slices = [];
    let [start, cost] = [0, 0];
    for (let end = 1; end < lengths.length; end++) {
        cost += lengths[end - 1] + TEXT_COST;
        if (cost < SLICE_LENGTH)
            continue;
        slices.push({ start, end });
        [start, cost] = [end, 0];
    }
    return [...slices, { start, end: lengths.length }];
}
export const lengthsOf = (texts) => texts.map((text) => text.length);
let scratch;
export function runOf(all, { start, end }) {
    const texts = all.slice(start, end);
    const room = texts.reduce((sum, text) => sum + 4 + 3 * text.length, 0);
    scratch ??= new Uint8Array(4 * SLICE_LENGTH);
    const bytes = room > scratch.length ? new Uint8Array(room) : scratch;
    const view = new DataView(bytes.buffer);
    let filled = 0;
    for (const text of texts) {
        const length = writeUtf8(text, bytes.subarray(filled + 4));
        view.setUint32(filled, length, true);
        filled += 4 + length;
    }
    return bytes.slice(0, filled);
}
export const runsOf = (texts) => slicesOf(lengthsOf(texts)).map((slice) => runOf(texts, slice));
