// How labels and numbers are put into words.

import type { Mark } from "../worker/sheet.js";

export const CLASSES = ["positive", "neutral", "negative"] as const;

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

/** The side of zero on which a number lies, as a class name. */
export function side(number: number): "positive" | "negative" {
  return number < 0 ? "negative" : "positive";
}

/** A file's name without its extension. */
export function stem(name: string): string {
  return name.replace(/\.\w+$/, "");
}
