// What each consumer does with the package: every entry, wasm build and kind of pack.

import { loadAnalyzer, loadClassifier } from "opinio";
import { loadTrainer } from "opinio/train";
import * as worker from "opinio/worker";

export async function runDirectly() {
  const [classifier, analyzer, trainer] = await Promise.all([
    loadClassifier({ languages: ["en", "ru"] }),
    loadAnalyzer(),
    loadTrainer(),
  ]);
  return [
    classifier.classify("Ужасный сервис").label,
    analyzer.analyze("The screen is gorgeous.").aspects[0].term,
    trainer.readTable(new TextEncoder().encode("id,review\n1,A lovely mug\n")).chosen.text,
  ].join(" ");
}

export async function run() {
  const { label } = await (await worker.loadClassifier()).classify("I love it");
  return `${await runDirectly()} ${label}`;
}
