// Native LDA training against tomotopy: the same words, priors and number of sweeps, on one thread.

import { corpus, texts } from "../corpora.mjs";
import { python, rust } from "../programs.mjs";
import { round, table, time, times } from "../report.mjs";

const ids = new Map();
const id = (word) => ids.get(word) ?? ids.set(word, ids.size).get(word);
const documents = texts(corpus("en/bbc_news/all")).map((text) =>
  text
    .toLowerCase()
    .match(/[a-z]{5,}/g)
    .map(id),
);

const job = { documents, topics: 50, alpha: 0.1, sweeps: 100 };
const [ours] = rust([{ operation: "lda", ...job }]);
const peer = python("lda", { ...job, beta: 1 / 128 });
const row = ({ seconds, fit }) => [
  time(seconds),
  round((documents.flat().length * job.sweeps) / seconds / 1e6),
  fit.toFixed(3),
];
table(
  "LDA on BBC News: 50 topics, 100 sweeps",
  ["System", "Time", "Million samples/s", "Log likelihood of a word", "Against tomotopy"],
  [
    ["opinio", ...row(ours), times(peer.seconds / ours.seconds)],
    ["tomotopy", ...row(peer)],
  ],
);
