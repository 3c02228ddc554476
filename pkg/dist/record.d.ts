import type { Analysis } from "./analysis.js";
import type { Explanation, Label, Verdict } from "./verdict.js";
/** How many numbers a verdict takes. */
export declare const VERDICT_LENGTH = 7;
/** Reads records one after another. */
export declare class Reader {
    #private;
    numbers: Float64Array;
    at: number;
    constructor(numbers?: Float64Array);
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
