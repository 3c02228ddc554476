// Indexing and recommending, in wasm and by the command.

import { loadAnalyzer } from "../../pkg/dist/index.js";
import { sample, shopReviews, spread, texts } from "../corpora.mjs";
import { opinio, scratch, scratchLines } from "../programs.mjs";
import { megabytes, table, time } from "../report.mjs";
import { best, once } from "../time.mjs";

const analyzer = await loadAnalyzer();
const queries = spread(texts(sample("en-unseen")), 50);
const rows = [];
for (const reviews of [spread(texts(sample("en-recommend")), 3000), shopReviews(100_000)]) {
  const items = reviews.map((text, index) => ({ id: String(index), text }));
  const { seconds, result: catalog } = await once(() => analyzer.index(items));
  const query = async (rule) =>
    time((await best(() => queries.map((text) => catalog.recommend([{ text }], { rule })))) / queries.length);
  const row = [items.length, time(seconds), await query("default"), await query("paper")];
  const { result: bytes, seconds: saving } = await once(() => catalog.toBytes());
  catalog.dispose();
  const opening = await once(() => analyzer.openCatalog(bytes));
  const native = opinio(["index", scratchLines("items.jsonl", items), "-o", scratch("catalog")]);
  rows.push([...row, `${time(saving)}, ${megabytes(bytes.length)}`, time(opening.seconds), time(native.seconds)]);
}
table(
  "Catalogs",
  ["Reviews", "index", "recommend", "recommend, paper's rule", "toBytes", "openCatalog", "opinio index"],
  rows,
);
