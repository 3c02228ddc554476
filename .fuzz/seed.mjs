// Writes today's forms of the stored and passed files, as starting inputs: `node seed.mjs TARGET FOLDER`.

import { readFileSync, writeFileSync } from "node:fs";
import { loadAnalyzer } from "../pkg/dist/index.js";
import { openAnalyzer } from "../pkg/dist/open-analyzer.js";
import shipped from "../pkg/dist/shipped.js";
import { loadTrainer } from "../pkg/dist/train.js";

const [target, folder] = process.argv.slice(2);
const texts = readFileSync(new URL("reviews.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const items = texts.map((text, index) => ({ id: String(index), text }));
const languages = ["en", "de", "ru"];
const analyzer = await loadAnalyzer({ languages });

const SEEDS = {
  catalog: () => [analyzer.index(items).toBytes(), analyzer.index(items, { topics: 2 }).toBytes()],
  async digest() {
    const { session } = await openAnalyzer({ languages }, shipped);
    return [analyzer.digest(texts), session.loaded.engine.digestItems(items, 0)];
  },
  // It holds a correction.
  async pack() {
    const trainer = await loadTrainer({ languages: ["de"] });
    const examples = [{ text: texts[2], label: "negative" }];
    return [(await trainer.trainSentiment(examples, { language: "de", model: "fast" })).pack];
  },
};

for (const [index, bytes] of (await SEEDS[target]()).entries()) writeFileSync(`${folder}/${target}-${index}`, bytes);
