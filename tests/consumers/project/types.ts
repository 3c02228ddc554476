// Compiles only while the public types are precise.

import { type Analysis, loadAnalyzer, OpinioError } from "opinio";
import { loadClassifier } from "opinio/classifier";
import english from "opinio/classifier/en";
import { loadTrainer } from "opinio/train";
import { browserTranslator } from "opinio/translator";
import * as worker from "opinio/worker";

const analyzer = await loadAnalyzer({ translate: browserTranslator() });
const analysis: Analysis = analyzer.analyze(await analyzer.collect({ html: "<p>Good</p>" }));
// @ts-expect-error An unknown verdict has no score.
analysis.score.toFixed();
if (analysis.label !== "unknown") analysis.score.toFixed();
// @ts-expect-error An aspect is not `any`.
analysis.aspects[0].absent;

await (await loadClassifier({ bundled: [english], model: "fast" })).prepare(["Good"]);
await analyzer.prepare(["Good", { text: "Good" }, { html: "<p>Good</p>" }]);

const catalog = await (await worker.loadAnalyzer()).index([{ id: "a", text: "Good" }]);
(await catalog.recommend([{ text: "Good" }], { limit: 1 }))[0].sharedKeywords.join();
// @ts-expect-error There is no such rule.
catalog.recommend([], { rule: "best" });

const trainer = await loadTrainer();
const examples = trainer.readExamples(trainer.readTable(new Uint8Array(), { textColumn: "review" }));
const { pack, report } = await trainer.trainSentiment(examples.filter((example) => example !== null));
new Blob([pack, `${report.before === null}`]);
// @ts-expect-error There is no such code.
new OpinioError("ABSENT", "");
