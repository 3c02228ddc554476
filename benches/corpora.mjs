// The benchmarks' inputs, from the folder of public corpora in DATA.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { jsonLines, path } from "../tests/support/files.mjs";

const DATA = resolve(process.env.DATA ?? path("../shared/data"));

const output = (program, args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 29 });

/** The records of a corpus, such as "en/imdb/train". */
export const corpus = (name) => jsonLines(output("xz", ["--decompress", "--stdout", join(DATA, `${name}.jsonl.xz`)]));

/** The records of each file of a benchmark sample, such as "en-unseen". */
export const sample = (name) =>
  readdirSync(join(DATA, "bench"))
    .filter((file) => file.startsWith(name))
    .map((file) => jsonLines(readFileSync(join(DATA, "bench", file), "utf8")));

/** Saved web pages. They are only ever parsed as text. */
export function pages(count) {
  const archive = join(DATA, "en/web_pages_zyte/pages.tar.xz");
  const names = output("tar", ["-tf", archive]).match(/.*source\.html/g);
  return spread(names.toSorted(), count).map((name) => output("tar", ["-xOf", archive, name]));
}

export const texts = (records) => records.flat().map(({ text }) => text);

/** `count` items from all over a list, which repeats if it is too short. */
export const spread = (list, count) =>
  Array.from(
    { length: count },
    (_, index) => list[count > list.length ? index % list.length : Math.floor((index * list.length) / count)],
  );

/** Reviews of three product families, most of them short: what a shop's export holds. */
export const shopReviews = (count) =>
  spread(texts(["en/ice_cream/reviews", "en/clothing/all", "en/yelp/businesses"].map(corpus)), count);
