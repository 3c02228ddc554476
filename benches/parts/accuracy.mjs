// The accuracy of the score's sign, through npm. A score of zero counts half.

import Sentiment from "sentiment";
import vader from "vader-sentiment";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { loadClassifier } from "../../pkg/dist/index.js";
import { sample } from "../corpora.mjs";
import { percent, table } from "../report.mjs";

const classifier = await loadClassifier({ languages: ["en", "ru"] });
const [sentiment, wink] = [new Sentiment(), winkNLP(model, ["sbd", "negation", "sentiment"])];
const SYSTEMS = {
  opinio: (text) => classifier.classify(text).score,
  sentiment: (text) => sentiment.analyze(text).score,
  "vader-sentiment": (text) => vader.SentimentIntensityAnalyzer.polarity_scores(text).compound,
  "wink-nlp": (text) => wink.readDoc(text).out(wink.its.sentiment),
};
const SAMPLES = ["en-unseen", "en-short", "ru-unseen"];

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const credit = (score, label) => (score ? Number(score > 0 === (label === "positive")) : 0.5);
const accuracy = (name, score) =>
  mean(sample(name).map((file) => mean(file.map(({ text, label }) => credit(score(text), label)))));

table(
  "Sign accuracy",
  ["System", ...SAMPLES],
  Object.entries(SYSTEMS).map(([system, score]) => [system, ...SAMPLES.map((name) => percent(accuracy(name, score)))]),
);
