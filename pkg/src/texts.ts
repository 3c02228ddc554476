// Packs many texts into runs of bytes, which `src/wasm/texts.rs` reads. Those pass between threads
// and into the wasm far faster than strings do.

import { writeUtf8 } from "./utf8.js";

/** A part of a batch: from `start` up to `end`. */
export interface Slice {
  start: number;
  end: number;
}

/** The characters in a slice, which is sent or read in a few milliseconds. */
export const SLICE_LENGTH = 1 << 17;
/** What a text costs apart from its length, in characters. */
const TEXT_COST = 100;

/** Consecutive slices of a batch of texts with these lengths. An empty batch is one empty slice. */
export function slicesOf(lengths: readonly number[]): Slice[] {
  const slices: Slice[] = [];
  let [start, cost] = [0, 0];
  for (let end = 1; end < lengths.length; end++) {
    cost += (lengths[end - 1] as number) + TEXT_COST;
    if (cost < SLICE_LENGTH) continue;
    slices.push({ start, end });
    [start, cost] = [end, 0];
  }
  return [...slices, { start, end: lengths.length }];
}

export const lengthsOf = (texts: readonly string[]): number[] => texts.map((text) => text.length);

let scratch: Uint8Array | undefined;

/** The texts of a slice as a run. */
export function runOf(all: readonly string[], { start, end }: Slice): Uint8Array {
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

/** All of some texts as runs. */
export const runsOf = (texts: readonly string[]): Uint8Array[] =>
  slicesOf(lengthsOf(texts)).map((slice) => runOf(texts, slice));
