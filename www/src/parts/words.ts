// How labels and numbers are put into words.

import type { Label } from "opinio";

export const CLASSES = ["positive", "neutral", "negative"] as const;

/** A label that a person can give. */
export type Class = (typeof CLASSES)[number];
/** A row's label; one with no text is "empty". */
export type Mark = Label | "empty";

export const MARKS: Record<Mark, string> = {
  positive: "Positive",
  neutral: "Neutral",
  negative: "Negative",
  unknown: "Other language",
  empty: "No text",
};

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A count as a share of a total. Some is never 0%, and nearly all is never 100%. */
export function shareOf(count: number, total: number): string {
  const rounded = percent(count / Math.max(total, 1));
  if (rounded === "0%" && count > 0) return "<1%";
  return rounded === "100%" && count < total ? ">99%" : rounded;
}

/** `+0.42` or `−0.42`. */
export function signed(number: number, decimals = 2): string {
  const size = Math.abs(number).toFixed(decimals);
  return Number(size) === 0 ? size : `${number < 0 ? "−" : "+"}${size}`;
}

export function grouped(number: number): string {
  return number.toLocaleString("en");
}

/** `1 row` or `1,200 rows`. */
export function counted(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A text, cut after a whole word and ended with "…" if it is over a length. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\s\S*$/, "")}…` : text;
}

/** The side of zero on which a number lies, as a class name. */
export function side(number: number): "positive" | "negative" {
  return number < 0 ? "negative" : "positive";
}

/** A file's name without its extension. */
export function stem(name: string): string {
  return name.replace(/\.\w+$/, "");
}
