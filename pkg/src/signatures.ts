// The checks of the classifier's arguments, shared by the direct entry and the worker's.

import * as check from "./check.js";
import { language, loadFields } from "./packs.js";

/** Words and phrases with their strengths, or the result of `extractLexicon`. */
export type Words =
  Readonly<Record<string, number>> | ReadonlyMap<string, number> | readonly { word: string; polarity: number }[];

const lexicon = check.list(check.record({ word: check.string, polarity: check.number }));

export const words: check.Check<Map<string, number>> = (value, name) => {
  if (Array.isArray(value)) return new Map(lexicon(value, name).map(({ word, polarity }) => [word, polarity]));
  const kind = check.classOf(value);
  if (kind !== "Map" && kind !== "Object" && kind !== "Module") check.refuse(value, name, "an object of numbers");
  const entries = kind === "Map" ? [...(value as Map<unknown, unknown>)] : Object.entries(value as object);
  return new Map(
    entries.map(([word, strength]) => [
      check.string(word, `a key of ${name}`),
      check.number(strength, `${name}["${word}"]`),
    ]),
  );
};

export const classifierFields = { ...loadFields, words };
export const classifierOptions = check.options(classifierFields);
export const classifyOptions = check.options({ language });
export const texts = check.list(check.string);
