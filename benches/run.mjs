// `make bench [PARTS="load calls"]`: times the product beside its peers, and prints Markdown.

import { cpus } from "node:os";

const PARTS = "accuracy load calls transformer batch threads catalog training topics command site tenfold".split(" ");

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part named ${unknown}. The parts are: ${PARTS.join(" ")}`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const part of chosen) await import(`./parts/${part}.mjs`);
