// Learning from a file's labels or ratings, and from the user's corrections.

import type { Example, ReadOptions } from "opinio/train";
import { trainer } from "./models.js";
import { begin, type OnProgress } from "./progress.js";
import type { Corrections } from "./sheet.js";
import { read, type Source } from "./source.js";

export interface Lesson {
  source: Source;
  /** How to read the file's labels or ratings; null leaves them alone. */
  grades: ReadOptions | null;
  corrections: Corrections;
}

/** Each row's example, if it has one. A correction takes the place of its row's own label. */
async function rowsOf({ source, grades, corrections }: Lesson) {
  const { table } = await read(source);
  const own = grades ? (await trainer()).readExamples(table, grades) : [];
  return table.texts.map((text, index): { text: string; example: Example | null } => {
    const label = corrections.get(text);
    return { text, example: label ? { text, label } : (own[index] ?? null) };
  });
}

async function examplesOf(lesson: Lesson): Promise<Example[]> {
  return (await rowsOf(lesson)).flatMap(({ example }) => example ?? []);
}

/** How many examples the file itself gives. */
export async function countExamples(lesson: Lesson): Promise<number> {
  return (await examplesOf({ ...lesson, corrections: new Map() })).length;
}

export async function train(lesson: Lesson, onProgress: OnProgress) {
  const signal = begin("training");
  return (await trainer()).trainSentiment(await examplesOf(lesson), { signal, onProgress: (step) => onProgress(step) });
}

/** The opinion words, best first, and the same as a file. */
export async function extractLexicon(lesson: Lesson, onProgress: OnProgress) {
  const signal = begin("extraction");
  const model = await trainer();
  const reviews = (await rowsOf(lesson)).flatMap(({ text, example }) => example ?? (text ? { text } : []));
  const words = await model.extractLexicon({ reviews, signal, onProgress: (step) => onProgress(step) });
  const rows = words.map(({ word, probability, polarity }) => [word, probability.toFixed(3), polarity.toFixed(3)]);
  return { words, csv: model.writeCsv({ columns: ["word", "probability", "polarity"], rows }) };
}
