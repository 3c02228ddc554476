// The peer of `opinio tag`: streams a CSV file through npm's sentiment, and adds a score to each row.

import { createReadStream, createWriteStream } from "node:fs";
import { Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { parse } from "csv-parse";
import Sentiment from "sentiment";

const sentiment = new Sentiment();
const tag = new Transform({
  writableObjectMode: true,
  transform([id, text], _, done) {
    done(null, `${id},"${text.replaceAll('"', '""')}",${sentiment.analyze(text).score}\n`);
  },
});
await pipeline(createReadStream(process.argv[2]), parse(), tag, createWriteStream(process.argv[3]));
