// The aspects that a file's reviews praise and criticise most.

import { analyzer, type Pack } from "./models.js";
import { begin, pause, type Report, runs } from "./progress.js";
import { read, type Source } from "./source.js";

const LISTED = 6;

/** How many reviews praise and criticise an aspect. */
export interface Tally {
  term: string;
  positive: number;
  negative: number;
}

export async function summarize({ source, pack }: { source: Source; pack: Pack | null }, report: Report) {
  const signal = begin("summary");
  const [{ texts }, model] = await Promise.all([read(source), analyzer(pack)]);
  const tallies = new Map<string, Tally>();
  for (const run of runs(texts, (text) => text.length, 2e6, "finding aspects", report)) {
    await pause(signal);
    for (const { term, positive, negative } of model.summarize(run).aspects) {
      const earlier = tallies.get(term) ?? { positive: 0, negative: 0 };
      tallies.set(term, { term, positive: earlier.positive + positive, negative: earlier.negative + negative });
    }
  }
  // An aspect ranks by its mentions on one side, times the square of their share of both sides.
  const best = (side: "positive" | "negative", fits: (tally: Tally) => boolean) => {
    const rank = (tally: Tally) => tally[side] ** 3 / (tally.positive + tally.negative) ** 2;
    const found = [...tallies.values()].filter((tally) => tally[side] > 0 && fits(tally));
    return found.sort((a, b) => rank(b) - rank(a)).slice(0, LISTED);
  };
  const praised = best("positive", (tally) => tally.positive > tally.negative);
  return { praised, criticised: best("negative", (tally) => !praised.includes(tally)) };
}
