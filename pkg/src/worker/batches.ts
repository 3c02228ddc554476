// The jobs that a pool shares out: threads read slices of a batch, and the results are joined in order.

import type { IndexOptions } from "../analyzer.js";
import type { Item } from "../catalog.js";
import { Reader } from "../record.js";
import type { Summary } from "../summary.js";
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

/** The digests of consecutive slices, or nothing after a failure: one thread then meets it again, and names its place. */
function digestSlices(pool: Pool, texts: string[]): Promise<Uint8Array[] | undefined> {
  const lengths = texts.map((text) => text.length);
  return pool
    .map(lengths, ANALYZING, (remote, { start, end }) => remote.call<Uint8Array>("digest", [texts.slice(start, end)]))
    .catch(() => undefined);
}

export function digest(pool: Pool, texts: string[]): Promise<Uint8Array> {
  return pool.inTurn(async () => {
    const digests = await digestSlices(pool, texts);
    return digests ? pool.main.call("joinDigests", [digests]) : pool.main.call("digest", [texts]);
  });
}

export function summarize(
  pool: Pool,
  reviews: { text: string }[],
  options: { digests?: Uint8Array[] },
): Promise<Summary> {
  return pool.inTurn(async () => {
    const texts = reviews.map(({ text }) => text);
    const digests = options.digests ?? (await digestSlices(pool, texts));
    return pool.main.call("summarize", [reviews, { ...options, digests }]);
  });
}
