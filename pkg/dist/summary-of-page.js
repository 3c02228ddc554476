import { loadAnalyzer } from "./index.js";
import { pageLanguage } from "./page-language.js";
import { reviewText } from "./review-text.js";
export async function summaryOf(find) {
    const analyzer = await loadAnalyzer({ languages: [pageLanguage()] });
    try {
        if (document.readyState === "loading") {
            await new Promise((resume) => document.addEventListener("DOMContentLoaded", resume));
        }
        const texts = find().map(reviewText);
        await analyzer.prepare(texts);
        return analyzer.summarize(texts);
    }
    finally {
        analyzer.dispose();
    }
}
