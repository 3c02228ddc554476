import * as check from "./check.js";
const strings = check.list(check.string);
const maybeString = check.optional(check.string);
const maybeNumber = check.optional(check.number);
const readFields = {
    encoding: check.string,
    sheet: check.string,
    headerRow: check.count,
    skipBroken: (value, name) => typeof value === "boolean" ? value : check.refuse(value, name, "true or false"),
    textColumn: (value, name) => Array.isArray(value) ? strings(value, name) : [check.string(value, name)],
    labelColumn: check.string,
    labels: check.string,
    ratingColumn: check.string,
    scale: check.number,
    dateColumn: check.string,
    groupColumn: check.string,
};
const readOptions = check.options(readFields);
const textOptions = check.options({ encoding: check.string });
const taggedOptions = check.options({
    ...readFields,
    format: check.oneOf("csv", "tsv", "xlsx", "json", "jsonl"),
    corrections: check.list(check.optional(check.oneOf("positive", "negative", "neutral"))),
    themes: strings,
});
const cellFields = { columns: strings, rows: check.list(strings) };
const cells = check.record(cellFields);
const table = check.record({
    ...cellFields,
    lines: check.list(check.count),
    rowNumbers: check.list(check.count),
    chosen: check.record({ text: check.string, label: maybeString, rating: maybeString }),
    textColumns: strings,
    headerRow: check.count,
    format: check.oneOf("delimited", "lines", "json", "workbook"),
    sheets: strings,
    notes: strings,
});
const verdicts = check.list(check.optional(check.record({
    label: check.oneOf("positive", "negative", "neutral", "unknown"),
    score: maybeNumber,
    stars: maybeNumber,
    probabilities: check.optional(check.record({ positive: check.number, negative: check.number, neutral: check.number })),
    language: check.string,
})));
export const tableArguments = {
    readTable: (bytes, options) => [check.bytes(bytes, "bytes"), readOptions(options)],
    readExamples: (given, options) => [table(given, "table"), readOptions(options)],
    readReviews: (given, options) => [table(given, "table"), readOptions(options)],
    readText: (bytes, options) => [check.bytes(bytes, "bytes"), textOptions(options)],
    readPage: (bytes, options) => [check.bytes(bytes, "bytes"), textOptions(options)],
    sortKeys: (given) => [strings(given, "cells")],
    writeTagged: (bytes, given, options) => [check.bytes(bytes, "bytes"), verdicts(given, "verdicts"), taggedOptions(options)],
    writeCsv: (given) => [cells(given, "table")],
    writeXlsx: (given) => [cells(given, "table")],
};
export function tables(use) {
    return {
        readTable(...given) {
            const [read, joined] = use((rust) => rust.readTable(...tableArguments.readTable(...given)));
            const main = read.columns.indexOf(read.chosen.text);
            return { ...read, texts: read.rows.map((row, index) => joined[index] ?? row[main] ?? "") };
        },
        readExamples: (...given) => use((rust) => rust.readExamples(...tableArguments.readExamples(...given))),
        readReviews: (...given) => use((rust) => rust.readReviews(...tableArguments.readReviews(...given))),
        readText(...given) {
            const [bytes, { encoding }] = tableArguments.readText(...given);
            return use((rust) => rust.readText(bytes, encoding, false));
        },
        readPage(...given) {
            const [bytes, { encoding }] = tableArguments.readPage(...given);
            return use((rust) => rust.readText(bytes, encoding, true));
        },
        sortKeys: (given) => use((rust) => rust.sortKeys(...tableArguments.sortKeys(given))),
        writeTagged: (...given) => use((rust) => rust.writeTagged(...tableArguments.writeTagged(...given))),
        writeCsv(given) {
            const [{ columns, rows }] = tableArguments.writeCsv(given);
            return use((rust) => rust.writeCsv(columns, rows));
        },
        writeXlsx(given) {
            const [{ columns, rows }] = tableArguments.writeXlsx(given);
            return use((rust) => rust.writeXlsx(columns, rows));
        },
    };
}
