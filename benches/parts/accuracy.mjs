// The accuracy of the score's sign, through npm.

import Sentiment from "sentiment";
import vader from "vader-sentiment";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { loadClassifier } from "../../pkg/dist/index.js";
import { sample } from "../corpora.mjs";
import { percent, table } from "../report.mjs";
import { signAccuracy } from "../sign-accuracy.mjs";

const classifier = await loadClassifier({ languages: ["en", "ru"] });
const [sentiment, wink] = [new Sentiment(), winkNLP(model, ["sbd", "negation", "sentiment"])];
const SYSTEMS = {
  opinio: (text) => classifier.classify(text).score,
  sentiment: (text) => sentiment.analyze(text).score,
  "vader-sentiment": (text) => vader.SentimentIntensityAnalyzer.polarity_scores(text).compound,
  "wink-nlp": (text) => wink.readDoc(text).out(wink.its.sentiment),
};
const SAMPLES = ["en-unseen", "en-short", "ru-unseen"];

const rows = [];
for (const [system, score] of Object.entries(SYSTEMS)) {
  const shares = await Promise.all(SAMPLES.map((name) => signAccuracy(sample(name), score)));
  rows.push([system, ...shares.map(percent)]);
}
table("Sign accuracy", ["System", ...SAMPLES], rows);
