// The direct entries and the worker's, for suites that must hold through both.

import { describe } from "node:test";
import * as main from "opinio";
import * as train from "opinio/train";
import * as worker from "opinio/worker";

/** Runs a suite once for each entry. It must await every call. */
export function throughEachEntry(suite) {
  describe("directly", () => suite({ ...main, ...train }));
  describe("in a worker", () => suite(worker));
}
