// Reading and writing users' files through the built package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { throughEachEntry } from "../support/entries.mjs";
import { path } from "../support/files.mjs";

const fails = (call, error) => assert.rejects(async () => call(), error);
const sample = (name) => readFileSync(path("tests/fixtures/files", name));

throughEachEntry(async ({ loadClassifier, loadTrainer }) => {
  const [trainer, classifier] = await Promise.all([loadTrainer(), loadClassifier()]);

  async function tagged(bytes, options) {
    const { texts } = await trainer.readTable(bytes);
    return trainer.writeTagged(bytes, await classifier.classifyAll(texts), options);
  }

  test("a table says how it was read", async () => {
    const { sheet, sheets, headerRow, dateColumn } = await trainer.readTable(sample("legend-sheet.xlsx"));
    assert.deepEqual([sheet, sheets, headerRow, dateColumn], ["Data", ["Data", "Legend"], 1, "Submitted"]);
    assert.match((await trainer.readTable(sample("one-bad-rating.csv"))).notes.join(), /row 4 \("Like"\)/);
    assert.equal((await trainer.readTable(sample("error-text.xlsx"))).texts[1], "");
  });

  test("the options overrule the reader", async () => {
    const read = (name, options) => trainer.readTable(sample(name), options);
    assert.equal((await read("mac-roman.csv", { encoding: "macintosh" })).texts[1], "I don’t like it much");
    assert.equal((await read("sorting.csv", { headerRow: 0 })).rows.length, 5);
    const { texts } = await read("pros-cons.csv", { textColumn: ["Negative review", "Guest name"] });
    assert.equal(texts[1], "👎 Terrible quality, it broke after two days.\n\nAnn");
    await fails(() => read("cut-character.csv"), { code: "BAD_TABLE", message: /line 2 .*\(encoding\)/ });
  });

  test("reviews come with their ratings, dates and groups", async () => {
    const table = await trainer.readTable(sample("header-words-in-a-row.csv"));
    const [, { text, ...rest }] = await trainer.readReviews(table, { groupColumn: "Channel" });
    assert.deepEqual([text, rest], [table.texts[1], { rating: 1, scale: 5, date: "2024-03-02", group: "phone" }]);
  });

  test("a tagged workbook keeps its cells, and takes corrections", async () => {
    const original = sample("formatted-cells.xlsx");
    const { bytes, format } = await tagged(original, { corrections: [null, "neutral", null] });
    const table = await trainer.readTable(bytes);
    assert.deepEqual([format, table.format], ["xlsx", "workbook"]);
    assert.deepEqual(
      table.rows.map((row) => row.slice(0, 9)),
      (await trainer.readTable(original)).rows,
    );
    assert.deepEqual(
      (await trainer.readExamples(table)).map((example) => example?.label),
      [undefined, "neutral", undefined],
    );
    await fails(() => trainer.writeTagged(original, []), { name: "TypeError", message: /3 rows/ });
  });

  test("a tagged CSV file keeps its separator", async () => {
    const { bytes } = await tagged(Buffer.from("id;review\n1;I love it\n"));
    assert.match(new TextDecoder().decode(bytes), /^id;review;label;.*\n1;I love it;positive;0,\d{4};/);
  });

  test("a saved page is read in the charset that it declares", async () => {
    assert.match(await trainer.readPage(sample("declared-1252.html")), /£20/);
  });

  test("a column sorts by its numbers or its dates", async () => {
    const { rows } = await trainer.readTable(sample("sorting.csv"));
    const keys = (column) => trainer.sortKeys(rows.map((row) => row[column]));
    assert.deepEqual(await keys(2), [1200, 950, 80, 2500]);
    assert.deepEqual(await keys(3), [-5, -10, null, 3]);
    assert.deepEqual(await keys(1), [
      Date.UTC(2024, 11, 1),
      Date.UTC(2025, 1, 3),
      Date.UTC(2023, 8, 15),
      Date.UTC(2026, 0, 1),
    ]);
    assert.equal(await keys(0), null);
    assert.deepEqual(await trainer.sortKeys(["1.200,50 €", "(3,5)", "15%"]), [1200.5, -3.5, 15]);
  });
});
