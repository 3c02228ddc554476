// The jobs that a pool shares out: threads read slices of a batch, and the results are joined in order.

import type { IndexOptions } from "../analyzer.js";
import type { Item } from "../catalog.js";
import { Reader, readSummary } from "../record.js";
import type { reviews, Summary, summarizeOptions } from "../summary.js";
import { lengthsOf, runOf, runsOf, type Slice } from "../texts.js";
import type { Verdict } from "../verdict.js";
import type { Remote } from "./connection.js";
import type { Pool } from "./pool.js";

// So many characters take about as long as a thread takes to start.
const CLASSIFYING = 1 << 21;
const ANALYZING = 1 << 20;

export function classifyAll(pool: Pool, texts: string[], language: string | undefined): Promise<Verdict[]> {
  return pool.inTurn(async () => {
    const slices = await pool.map(lengthsOf(texts), CLASSIFYING, async (remote, slice) => {
      const reader = new Reader(await remote.call("classifyRun", [runOf(texts, slice), language, slice.start]));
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

/**
 * Some texts as runs, with the digest of each. After a failure there are no digests: one thread then meets it
 * again, and names its place.
 */
async function digestRuns(pool: Pool, texts: string[]): Promise<{ runs: Uint8Array[]; digests?: Uint8Array[] }> {
  const runs: Uint8Array[] = [];
  const digest = (remote: Remote, slice: Slice) => {
    runs.push(runOf(texts, slice));
    return remote.call<Uint8Array>("digest", [runs.slice(-1)]);
  };
  return pool.map(lengthsOf(texts), ANALYZING, digest).then(
    (digests) => ({ runs, digests }),
    () => ({ runs: runsOf(texts) }),
  );
}

export function digest(pool: Pool, texts: string[]): Promise<Uint8Array> {
  return pool.inTurn(async () => {
    const { runs, digests } = await digestRuns(pool, texts);
    return digests ? pool.main.call("joinDigests", [digests]) : pool.main.call("digest", [runs]);
  });
}

export function summarize(
  pool: Pool,
  { texts, details }: ReturnType<typeof reviews>,
  { options, digests: given }: ReturnType<typeof summarizeOptions>,
): Promise<Summary> {
  return pool.inTurn(async () => {
    const { runs, digests } = given ? { runs: runsOf(texts), digests: given } : await digestRuns(pool, texts);
    return readSummary(await pool.main.call("summarize", [runs, details, options, digests]));
  });
}
