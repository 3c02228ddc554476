// Recommendations from the rows of a file or a sample.

import type { Catalog, RecommendOptions } from "opinio";
import { analyzer, lastOf, type Pack } from "./models.js";
import { begin, pause, type Report, runs } from "./progress.js";
import { read, type Source } from "./source.js";

const LISTED = 8;

/** A text or a page that the user has read, with its weight. */
export type Context = ({ text: string } | { html: string }) & { weight: number };

export interface Query {
  source: Source;
  pack: Pack | null;
  context: Context[];
  sentiment: NonNullable<RecommendOptions["sentiment"]>;
}

const last = lastOf<Catalog>();
/** Whoever asked last hears how the catalog grows. */
let reportIndexing: Report;

async function index(texts: string[], pack: Pack | null): Promise<Catalog> {
  const signal = begin("catalog");
  const model = await analyzer(pack);
  const items = texts.map((text, id) => ({ id: String(id), text })).filter(({ text }) => text.trim());
  let catalog: Catalog | undefined;
  for (const run of runs(
    items,
    ({ text }) => text.length,
    2e6,
    "indexing",
    (progress) => reportIndexing(progress),
  )) {
    await pause(signal);
    if (catalog) catalog.add(run);
    else catalog = model.index(run);
  }
  return catalog ?? model.index([]);
}

/** The rows that are most like the context, without those that it holds. */
export async function recommend({ source, pack, context, sentiment }: Query, report: Report) {
  reportIndexing = report;
  const { table, texts } = await read(source);
  const catalog = await last(`${source.key} ${pack?.key}`, () => index(texts, pack));
  const held = new Set(context.map((item) => ("text" in item ? item.text : "")));
  const exclude = texts.flatMap((text, id) => (held.has(text) ? String(id) : []));
  const { text, label, rating } = table.chosen;
  const captions = [...table.columns.entries()].filter(([, name]) => ![text, label, rating].includes(name)).slice(0, 2);
  return catalog.recommend(context, { sentiment, exclude, limit: LISTED }).map((found) => {
    const row = Number(found.id);
    const cells = captions.map(([column]) => table.rows[row]?.[column]?.slice(0, 40));
    return { ...found, text: texts[row] ?? "", caption: [...cells, `row ${row + 1}`].filter(Boolean).join(" · ") };
  });
}

/** One of a source's texts, at random. */
export async function sampleText(source: Source): Promise<string> {
  const texts = (await read(source)).texts.filter((text) => text.trim());
  return texts[Math.floor(Math.random() * texts.length)] ?? "";
}
