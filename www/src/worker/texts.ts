// Services for one text at a time.

import { analyzer, englishClassifier, type Pack, paperAnalyzer } from "./models.js";

/** The verdict on an English text, before anything else is loaded. */
export async function explain(text: string) {
  return (await englishClassifier()).explain(text);
}

/** All that is known of a text, with its meta-features if the paper's method judges it. */
export async function analyze({ text, byPaper, pack }: { text: string; byPaper: boolean; pack: Pack | null }) {
  const model = await (byPaper ? paperAnalyzer() : analyzer(pack));
  const analysis = model.analyze(text);
  return { analysis, features: byPaper && analysis.label !== "unknown" ? model.metaFeatures(text) : null };
}

/** The main text of a text or a page, and its label. */
export async function collect({ content, pack }: { content: { text: string } | { html: string }; pack: Pack | null }) {
  const { text, label } = (await analyzer(pack)).analyze("text" in content ? content.text : content);
  return { text, label };
}
