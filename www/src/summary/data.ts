// The parts of a summary that are drawn, and the report's file that holds them.

import type { Summary } from "opinio";

/** A theme without the list of its reviews. */
export type DrawnTheme = Omit<Summary["themes"][number], "mentions">;
export type DrawnSummary = Omit<Summary, "aspects" | "themes"> & { themes: DrawnTheme[] };
export type Trend = NonNullable<Summary["trend"]>;

/** What a report holds. `opinio summarize` writes the same. */
export interface ReportData {
  title: string;
  summary: DrawnSummary;
  /** The texts of the first mismatches, by their index. */
  texts: Record<number, string>;
}

/** How many mismatches a report quotes. */
export const QUOTED_MISMATCHES = 5;

/** The report's template with its data in it. No text of a review can end the script element. */
export function filledReport(template: string, data: ReportData): string {
  return template.replace("OPINIO_REPORT_DATA", () => JSON.stringify(data).replaceAll("<", "\\u003c"));
}

/** How many reviews got a verdict. */
export function judged({ counts }: DrawnSummary): number {
  return counts.positive + counts.neutral + counts.negative;
}
