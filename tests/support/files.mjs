// Where the tests' inputs are.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A path below the repository's root. */
export const path = (...parts) => join(import.meta.dirname, "../..", ...parts);

/** The records of a JSON Lines text. */
export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const hardCases = jsonLines(readFileSync(path("tests/fixtures/hard-cases.jsonl"), "utf8"));

/** The bytes of a shipped pack, such as "en.sentiment". */
export const pack = (name) => readFileSync(path(`pkg/packs/${name}.pack`));
