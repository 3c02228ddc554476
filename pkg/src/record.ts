// Builds results from the flat runs of numbers that `src/wasm/record.rs` writes.

import type { Analysis, Aspect, AspectSummary, Keyword, Passage, Summary, Topic } from "./analysis.js";
import type { Evidence, Explanation, Label, Sentence, Verdict } from "./verdict.js";

const LABELS: readonly Label[] = ["positive", "negative", "neutral", "unknown"];

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let lastNumber = 0;
let lastLanguage = "";

function language(number: number): string {
  if (number !== lastNumber) {
    lastLanguage = "";
    for (let rest = number; rest > 0; rest >>= 8) lastLanguage += String.fromCharCode(rest & 255);
    lastNumber = number;
  }
  return lastLanguage;
}

/** Reads records one after another. */
export class Reader {
  numbers: Float64Array;
  at = 0;
  #strings: string;
  #stringAt = 0;

  constructor(numbers: Float64Array = new Float64Array(), strings = "") {
    this.numbers = numbers;
    this.#strings = strings;
  }

  number(): number {
    return this.numbers[this.at++] as number;
  }

  /** A language's code, or "" for none. */
  language(): string {
    return language(this.number());
  }

  label(): Label {
    return LABELS[this.number()] as Label;
  }

  string(): string {
    const start = this.#stringAt;
    this.#stringAt += this.number();
    return this.#strings.slice(start, this.#stringAt);
  }

  list<T>(read: (reader: this) => T): T[] {
    const items = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }

  verdict(): Verdict {
    const label = this.label();
    const code = this.language();
    const score = this.number();
    const probabilities = { positive: this.number(), negative: this.number(), neutral: this.number() };
    const stars = this.number();
    return label === "unknown"
      ? { label, score: null, probabilities: null, stars: null, language: code }
      : { label, score, probabilities, stars, language: code };
  }

  explanation(): Explanation {
    // Spreading the verdict would cost more than all the rest.
    const { label, score, probabilities, stars, language } = this.verdict();
    const mixed = this.number() === 1;
    const sentences = this.list(readSentence);
    const evidence = this.list(readEvidence);
    return { label, score, probabilities, stars, language, mixed, sentences, evidence } as Explanation;
  }

  /** The analysis of `given`, or of a page if that is left out. */
  analysis(given?: string): Analysis {
    this.#strings = decoder.decode(new Uint8Array(this.numbers.buffer, this.number(), this.number()));
    this.#stringAt = 0;
    const analysis = this.explanation() as Analysis;
    const text = this.string();
    const subjectivity = this.number();
    analysis.text = given ?? text;
    analysis.subjectivity = Number.isNaN(subjectivity) ? null : subjectivity;
    analysis.aspects = this.list(readAspect);
    analysis.keywords = this.list(readKeyword);
    analysis.topics = this.list(readTopic);
    return analysis;
  }
}

/** A summary as the wasm gives it: without its long lists, and then their record. */
export type PackedSummary = [Summary, Float64Array, string];

export function readSummary([summary, numbers, strings]: PackedSummary): Summary {
  const reader = new Reader(numbers, strings);
  summary.aspects = reader.list(readAspectSummary);
  for (const theme of summary.themes) theme.mentions = reader.list(readPassage);
  return summary;
}

// `| 0` keeps an offset a small integer, which an object holds without a box.
function readSentence(reader: Reader): Sentence {
  return { start: reader.number() | 0, end: reader.number() | 0, label: reader.label(), score: reader.number() };
}

function readEvidence(reader: Reader): Evidence {
  return { start: reader.number() | 0, end: reader.number() | 0, weight: reader.number() };
}

function readAspect(reader: Reader): Aspect {
  const term = reader.string();
  const key = reader.string();
  const start = reader.number() | 0;
  return { term, key, start, end: reader.number() | 0, label: reader.label(), score: reader.number() };
}

function readKeyword(reader: Reader): Keyword {
  return { term: reader.string(), score: reader.number() };
}

function readTopic(reader: Reader): Topic {
  return { id: reader.number() | 0, words: reader.list(readString), weight: reader.number() };
}

function readAspectSummary(reader: Reader): AspectSummary {
  return {
    term: reader.string(),
    key: reader.string(),
    count: reader.number() | 0,
    positive: reader.number() | 0,
    negative: reader.number() | 0,
    neutral: reader.number() | 0,
    score: reader.number(),
    examples: reader.list(() => ({ index: reader.number() | 0, sentence: reader.string(), label: reader.label() })),
  };
}

function readPassage(reader: Reader): Passage {
  return { index: reader.number() | 0, start: reader.number() | 0, end: reader.number() | 0, label: reader.label() };
}

function readString(reader: Reader): string {
  return reader.string();
}
