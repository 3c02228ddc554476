// Recommendations from the rows of a file or a sample.

import type { Analyzer, Catalog, RecommendOptions } from "opinio";
import type { Table } from "opinio/train";
import { lastOf } from "./last.js";
import { analyzer, modelKey } from "./models.js";
import { begin, type OnProgress, pause, runs } from "./progress.js";
import { type Corrections, describe } from "./sheet.js";
import { otherCells, read, type Source } from "./source.js";
import type { Content } from "./text.js";

const LISTED = 8;
const RUN = 1e6;

/** A text or a page that the user has read, with its weight. */
export type Context = Content & { weight: number };

export interface Query {
  source: Source;
  corrections: Corrections;
  context: Context[];
  sentiment: NonNullable<RecommendOptions["sentiment"]>;
}

interface Indexed {
  catalog: Catalog;
  /** The corrections that its items carry. */
  corrections: Corrections;
}

const last = lastOf<Indexed>();
/** Whoever asked last hears how the catalog grows. */
let reportIndexing: OnProgress;

async function index(model: Analyzer, { texts }: Table): Promise<Indexed> {
  const signal = begin("catalog");
  await model.prepare(texts);
  const items = texts.map((text, id) => ({ id: String(id), text })).filter(({ text }) => text);
  const parts = runs(items, ({ text }) => text, RUN);
  const catalog = model.index(parts[0] ?? []);
  for (const [done, part] of parts.slice(1).entries()) {
    reportIndexing({ stage: "indexing", fraction: (done + 1) / parts.length });
    await pause(signal);
    catalog.add(part);
  }
  return { catalog, corrections: new Map() };
}

/** Brings a catalog up to date with the corrections that came after it. */
function update(indexed: Indexed, { texts }: Table, corrections: Corrections): Catalog {
  const changed = texts.flatMap((text, id) =>
    corrections.get(text) === indexed.corrections.get(text)
      ? []
      : { id: String(id), text, label: corrections.get(text) },
  );
  if (changed.length > 0) {
    indexed.catalog.remove(changed.map(({ id }) => id));
    indexed.catalog.add(changed);
  }
  indexed.corrections = corrections;
  return indexed.catalog;
}

/** The rows that are most like the context, without those that it holds. */
export async function recommend({ source, corrections, context, sentiment }: Query, onProgress: OnProgress) {
  reportIndexing = onProgress;
  const [{ table }, model] = await Promise.all([read(source), analyzer()]);
  await model.prepare(context);
  const indexed = await last(`${source.key} ${modelKey()}`, () => index(model, table));
  const held = new Set(context.map((item) => ("text" in item ? item.text : "")));
  const exclude = table.texts.flatMap((text, id) => (text && held.has(text) ? String(id) : []));
  const labelled = context.map((item) => ("text" in item ? { ...item, label: corrections.get(item.text) } : item));
  const found = update(indexed, table, corrections).recommend(labelled, { sentiment, exclude, limit: LISTED });
  return found.map((item) => {
    const index = Number(item.id);
    const cells = otherCells(table, index).filter(
      ([name]) => name !== table.chosen.label && name !== table.chosen.rating,
    );
    const caption = [...cells.slice(0, 2).map(([, cell]) => cell.slice(0, 40)), `row ${table.rowNumbers[index]}`];
    return { ...item, index, text: table.texts[index] ?? "", caption: caption.join(" · ") };
  });
}

export async function describeRow(source: Source, index: number) {
  return describe((await read(source)).table, await analyzer(), index);
}

/** One of a source's texts, at random. */
export async function sampleText(source: Source): Promise<string> {
  const texts = (await read(source)).table.texts.filter(Boolean);
  return texts[Math.floor(Math.random() * texts.length)] ?? "";
}
