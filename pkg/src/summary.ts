// What many reviews say, and the checks of what a summary is asked for.

import type { Rust } from "../wasm/analyzer.js";
import * as check from "./check.js";

export type Summary = Rust.Summary;
export type AspectSummary = Rust.AspectSummary;
export type Theme = Rust.Theme;
export type Passage = Rust.Passage;
export type Quote = Rust.Quote;
export type Tally = Rust.Tally;
export type Trend = Rust.Trend;
export type Period = Rust.Period;
export type Change = Rust.Change;
export type Group = Rust.Group;
export type Difference = Rust.Difference;
export type Mismatch = Rust.Mismatch;

/** A review, with whatever is known of it beside its text. */
export interface Review {
  text: string;
  /** From 0 to `scale`. */
  rating?: number | null | undefined;
  /** The best possible rating. By default it is the least of 5, 10 and 100 that fits all reviews. */
  scale?: number | null | undefined;
  /** As people write one, or a `Date`, or a Unix time. The last two count by their day in UTC. */
  date?: string | Date | number | null | undefined;
  /** Its product, version, shop or other group. */
  group?: string | number | null | undefined;
  /** Its class, if you know better than the model. */
  label?: "positive" | "negative" | "neutral" | null | undefined;
}

type Named<Value> = Readonly<Record<string, Value>> | ReadonlyMap<string, Value>;

/** The options of `summarize`. */
export interface SummarizeOptions {
  /** Own themes, each by a few seed words or phrases. They keep these names. */
  themes?: Named<readonly string[]> | undefined;
  /** Words and phrases that are no theme and belong to none. */
  ignore?: readonly string[] | undefined;
  /** New names for themes. Themes that end with one name are merged. */
  rename?: Named<string> | undefined;
  /** The names, old or new, of themes to leave out. */
  hide?: readonly string[] | undefined;
  /** The most themes, unless there are more own ones; 30 by default. */
  limit?: number | undefined;
  /** The order of day and month, where the dates do not tell. */
  dateOrder?: Rust.DateOrder | undefined;
  /** What `digest` gave for these reviews' texts, whole or in consecutive slices. They are then not read again. */
  digests?: readonly (ArrayBuffer | ArrayBufferView)[] | undefined;
}

const date: check.Check<string> = (value, name) => {
  if (typeof value === "string") return check.string(value, name);
  if (typeof value === "number") return String(Math.trunc(check.number(value, name)));
  if (check.classOf(value) !== "Date") return check.refuse(value, name, "a string, a Date or a number");
  return (value as Date).toJSON() ?? "";
};

const fields = check.record({
  text: check.string,
  rating: check.optional(check.number),
  scale: check.optional(check.number),
  date: check.optional(date),
  group: check.optional((value, name) => (typeof value === "number" ? String(value) : check.string(value, name))),
  label: check.optional(check.oneOf("positive", "negative", "neutral")),
});

const review = check.list((value, name) => {
  if (typeof value === "string") return check.string(value, name);
  return typeof value === "object" && value ? fields(value, name) : check.refuse(value, name, "a string or a review");
});

/** The texts of some reviews, and their other fields unless none has any. */
export function reviews(value: unknown, name: string): { texts: string[]; details: object[] } {
  const checked = review(value, name);
  const texts = checked.map((one) => (typeof one === "string" ? one : one.text));
  const hasDetails = checked.some((one) => typeof one !== "string" && Object.keys(one).length > 1);
  const detailsOf = (one: string | object) => (typeof one === "string" ? { text: "" } : { ...one, text: "" });
  return { texts, details: hasDetails ? checked.map(detailsOf) : [] };
}

function named<Value>(checkValue: check.Check<Value>): check.Check<Map<string, Value>> {
  return (value, name) => {
    const kind = check.classOf(value);
    if (kind !== "Map" && kind !== "Object" && kind !== "Module") check.refuse(value, name, "an object");
    const entries = kind === "Map" ? [...(value as Map<unknown, unknown>)] : Object.entries(value as object);
    return new Map(
      entries.map(([key, item]) => [check.string(key, `a key of ${name}`), checkValue(item, `${name}["${key}"]`)]),
    );
  };
}

const strings = check.list(check.string);

const options = check.options({
  themes: named(strings),
  ignore: strings,
  rename: named(check.string),
  hide: strings,
  limit: check.count,
  dateOrder: check.oneOf("dmy", "mdy"),
  digests: check.list(check.bytes),
});

/** The options as the wasm takes them, and the digests. */
export function summarizeOptions(value: unknown): { options: object; digests: Uint8Array[] | undefined } {
  const { themes = [], rename = [], digests, ...rest } = options(value);
  return { options: { ...rest, themes: [...themes], rename: [...rename] }, digests };
}
