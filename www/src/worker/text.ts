// The worker for one text at a time.

import { loadAnalyzer } from "opinio";
import { analyzer, classifier, paperAnalyzer, trainer } from "./models.js";
import { serve } from "./serve.js";

/** A text, or a page's source. */
export type Content = { text: string } | { html: string };

/** The verdict on a text. With `mayDownload`, its language is loaded first. */
async function explain(text: string, mayDownload: boolean) {
  const model = await classifier();
  if (mayDownload) await model.prepare([text]);
  return model.explain(text);
}

/** All that is known of a text, with its meta-features if the paper's method judges it. */
async function analyze(text: string, byPaper: boolean) {
  const model = await (byPaper ? paperAnalyzer() : analyzer());
  await model.prepare([text]);
  const analysis = model.analyze(text);
  return { analysis, features: byPaper && analysis.label !== "unknown" ? model.metaFeatures(text) : null };
}

/** The main text of a text or a page, and its label. */
async function collect(content: Content) {
  const model = await analyzer();
  const input = "text" in content ? content.text : content;
  await model.prepare([input]);
  const { text, label } = model.analyze(input);
  return { text, label };
}

/** What a saved page or a text file holds, in whatever encoding. */
async function decode(file: Blob, isPage: boolean): Promise<string> {
  const [reader, bytes] = await Promise.all([trainer(), file.arrayBuffer()]);
  return isPage ? reader.readPage(bytes) : reader.readText(bytes);
}

/** Throws if these bytes are no pack. */
async function checkPack(file: File): Promise<void> {
  (await loadAnalyzer({ packs: [file] })).dispose();
}

const services = serve({ explain, analyze, collect, decode, checkPack });
export type TextServices = typeof services;
