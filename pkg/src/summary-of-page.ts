// Sums up the reviews of a page, for an <opinio-summary> that has no JSON.

import type { Summary } from "./analysis.js";
import { loadAnalyzer } from "./index.js";
import { pageLanguage } from "./page-language.js";
import { reviewText } from "./review-text.js";

/** `find` gives the reviews' elements, once the page has them all. */
export async function summaryOf(find: () => Element[]): Promise<Summary> {
  const analyzer = await loadAnalyzer({ languages: [pageLanguage()] });
  try {
    if (document.readyState === "loading") {
      await new Promise((resume) => document.addEventListener("DOMContentLoaded", resume));
    }
    const texts = find().map(reviewText);
    await analyzer.prepare(texts);
    return analyzer.summarize(texts);
  } finally {
    analyzer.dispose();
  }
}
