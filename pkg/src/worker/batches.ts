// The jobs that a pool shares out: threads read slices of a batch, and the results are joined in order.

import type { IndexOptions } from "../analyzer.js";
import type { Item } from "../catalog.js";
import { Reader } from "../record.js";
import type { Verdict } from "../verdict.js";
import type { Remote } from "./connection.js";
import type { Grain, Pool } from "./pool.js";

// A slice is sent or read in a few milliseconds, and a thread starts in about a hundred.
const CLASSIFYING: Grain = { slice: 1 << 17, thread: 1 << 21 };
const ANALYZING: Grain = { slice: 1 << 17, thread: 1 << 20 };

export function classifyAll(pool: Pool, texts: string[], language: string | undefined): Promise<Verdict[]> {
  return pool.inTurn(async () => {
    const lengths = texts.map((text) => text.length);
    const slices = await pool.map(lengths, CLASSIFYING, async (remote, { start, end }) => {
      const reader = new Reader(await remote.call("classifyRecords", [texts.slice(start, end), language, start]));
      const verdicts: Verdict[] = [];
      while (reader.at < reader.numbers.length) verdicts.push(reader.verdict());
      return verdicts;
    });
    return ([] as Verdict[]).concat(...slices);
  });
}

/** A catalog of items, in the pool's main thread. */
export function index(pool: Pool, items: Item[], options: IndexOptions): Promise<Remote> {
  return pool.inTurn(async () => {
    const lengths = items.map(({ text, html }) => (text ?? html ?? "").length);
    const digests = await pool.map(lengths, ANALYZING, (remote, { start, end }) =>
      remote.call<Uint8Array>("digestItems", [items.slice(start, end), start]),
    );
    return pool.main.open("catalog", "indexDigests", [digests, options]);
  });
}
