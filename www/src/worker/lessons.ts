// Learning from a file's labels or ratings, and from the user's corrections.

import type { Example, ReadOptions } from "opinio/train";
import type { Class } from "../state.js";
import { trainer } from "./models.js";
import { begin, type Report } from "./progress.js";
import { read, type Source } from "./source.js";

export interface Lesson {
  source: Source;
  /** How to read the file's labels or ratings; null leaves them alone. */
  grades: ReadOptions | null;
  corrections: ReadonlyMap<string, Class>;
}

/** The lesson's examples. A correction takes the place of its row's own label. */
async function examplesOf({ source, grades, corrections }: Lesson): Promise<Example[]> {
  const { table } = await read(source);
  const own = grades ? (await trainer()).readExamples(table, grades) : [];
  const kept = own.filter((example): example is Example => example !== null && !corrections.has(example.text));
  return [...kept, ...Array.from(corrections, ([text, label]) => ({ text, label }))];
}

/** How many examples the file itself gives. */
export async function countExamples(lesson: Omit<Lesson, "corrections">): Promise<number> {
  return (await examplesOf({ ...lesson, corrections: new Map() })).length;
}

export async function train(lesson: Lesson, onProgress: Report) {
  const signal = begin("training");
  return (await trainer()).trainSentiment(await examplesOf(lesson), { signal, onProgress });
}

/** The opinion words, best first, and the same as a file. */
export async function extractLexicon(lesson: Lesson, onProgress: Report) {
  const signal = begin("extraction");
  const model = await trainer();
  const words = await model.extractLexicon({ reviews: await examplesOf(lesson), signal, onProgress });
  const rows = words.map(({ word, probability, polarity }) => [word, probability.toFixed(3), polarity.toFixed(3)]);
  return { words, csv: model.writeCsv({ columns: ["word", "probability", "polarity"], rows }) };
}
