/** A part of a batch: from `start` up to `end`. */
export interface Slice {
    start: number;
    end: number;
}
/** The characters in a slice, which is sent or read in a few milliseconds. */
export declare const SLICE_LENGTH: number;
/** Consecutive slices of a batch of texts with these lengths. An empty batch is one empty slice. */
export declare function slicesOf(lengths: readonly number[]): Slice[];
export declare const lengthsOf: (texts: readonly string[]) => number[];
/** The texts of a slice as a run. */
export declare function runOf(all: readonly string[], { start, end }: Slice): Uint8Array;
/** All of some texts as runs. */
export declare const runsOf: (texts: readonly string[]) => Uint8Array[];
