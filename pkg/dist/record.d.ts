import type { Analysis, Summary } from "./analysis.js";
import type { Explanation, Label, Verdict } from "./verdict.js";
/** Reads records one after another. */
export declare class Reader {
    #private;
    numbers: Float64Array;
    at: number;
    constructor(numbers?: Float64Array, strings?: string);
    number(): number;
    /** A language's code, or "" for none. */
    language(): string;
    label(): Label;
    string(): string;
    list<T>(read: (reader: this) => T): T[];
    verdict(): Verdict;
    explanation(): Explanation;
    /** The analysis of `given`, or of a page if that is left out. */
    analysis(given?: string): Analysis;
}
/** A summary as the wasm gives it: without its long lists, and then their record. */
export type PackedSummary = [Summary, Float64Array, string];
export declare function readSummary([summary, numbers, strings]: PackedSummary): Summary;
