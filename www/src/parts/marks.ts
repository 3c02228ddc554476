// Labels, words and evidence, drawn in the colours of their sentiment.

import type { Evidence } from "opinio";
import { type Child, h, sized } from "./dom.js";
import { type Class, grouped, MARKS, type Mark, side } from "./words.js";

/** More highlights than this would only slow the page. */
const MOST_MARKS = 400;

export function pill(mark: Mark): HTMLElement {
  return h(`span.pill.${mark}`, MARKS[mark]);
}

/** A row's label: the user's correction, if there is one. */
export function verdictPill(mark: Mark, correction: Class | undefined): HTMLElement {
  return correction ? h(`span.pill.${correction}`, `${MARKS[correction]} · corrected`) : pill(mark);
}

export function nothing(text: string): HTMLElement {
  return h("p.faint", text);
}

/** One side of a two-sided bar, with its count. `most` is the count that fills it. */
export function half(kind: "positive" | "negative", count: number, most: number): HTMLElement {
  const figure = h("span.figure", grouped(count), h("span.unseen", ` ${kind} `));
  return h(`span.half.${kind}`, sized(h(`span.bar.${kind}`), count / most), figure);
}

/** Words in a cloud of chips, or a note if there are none. */
export function chips(words: string[], kind: Mark | "plain", none = "None found."): HTMLElement {
  return words.length ? h("ul.chips", ...words.map((word) => h(`li.${kind}`, word))) : nothing(none);
}

export function strongest(evidence: Evidence[], count: number): Evidence[] {
  return evidence.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, count);
}

/** A part of a text with its evidence highlighted, the stronger the deeper. */
export function highlighted(text: string, evidence: Evidence[], from = 0, to = text.length): Child[] {
  const kept = strongest(evidence, MOST_MARKS);
  const top = Math.abs(kept[0]?.weight ?? 1);
  const parts: Child[] = [];
  let at = from;
  for (const { start, end, weight } of kept.sort((a, b) => a.start - b.start)) {
    if (start < at || end > to) continue;
    parts.push(text.slice(at, start), sized(h(`mark.${side(weight)}`, text.slice(start, end)), Math.abs(weight) / top));
    at = end;
  }
  return [...parts, text.slice(at, to)];
}
