// Tag a file: reading it, finding its rows, and taking it away.

import assert from "node:assert/strict";
import { loadClassifier } from "opinio";
import { loadTrainer } from "opinio/train";
import { path } from "../support/files.mjs";
import { inEachBrowser } from "../support/site.mjs";

const trainer = await loadTrainer();
const [ROW, VERDICT, TEXT] = ["#tag-rows button", "#tag-rows .pill", "#tag-rows p"];

async function enter(visitor, selector, text) {
  await visitor.paste(selector, text);
  await visitor.page.keyboard.press("Enter");
}

inEachBrowser((visit) => {
  visit("a CSV file is counted, paged, filtered and downloaded", "try", async (visitor) => {
    const texts = [
      "The screen is excellent; I love it",
      "The battery is terrible and awful",
      "The screen is wonderful",
    ];
    const rows = Array.from({ length: 3000 }, (_, id) => `${id};"${texts[id % 3]}";mine`);
    await visitor.drop(
      visitor.save("shop.csv", ["Shop export", "", "ID;Review;Label", ...rows, "-1;;=1+1"].join("\r\n")),
    );
    await visitor.sees("#tag-count", /^3,001$/);
    assert.deepEqual(await visitor.texts("#tag-headline li"), [
      "Positive 67% (2,000)",
      "Neutral 0% (0)",
      "Negative 33% (1,000)",
    ]);
    await visitor.sees("#tag-themes li");
    await enter(visitor, "#tag-page", "501");
    await visitor.sees(VERDICT, /No text/);
    await visitor.click("#tag-previous");
    await visitor.sees(ROW, /^Row 2,998$/);
    await visitor.page.select("#tag-sort", "score");
    await visitor.sees(VERDICT, /Negative/);
    await visitor.page.select("#tag-label", "positive");
    await visitor.sees("#tag-count", /^2,000 of/);
    await visitor.paste("#tag-search", "WONDERFUL");
    await visitor.sees("#tag-count", /^1,000 of/);

    const table = trainer.readTable(await visitor.download("#tag-download", "shop-tagged.csv"));
    assert.deepEqual(table.columns.slice(0, 5), ["ID", "Review", "Label", "opinio_label", "opinio_score"]);
    assert.equal(table.rows.length, 3001);
    const score = (await loadClassifier()).classify(texts[1]).score.toFixed(4).replace(".", ",");
    assert.deepEqual(table.rows[1].slice(0, 5), ["1", texts[1], "mine", "negative", score]);
    assert.match(table.rows[1].at(-1), /^battery$/i);
    assert.deepEqual(table.rows[3000].slice(0, 5), ["-1", "", "'=1+1", "empty", ""]);
  });

  visit("numbers and dates sort by value, and search ignores accents and apostrophes", "tag", async (visitor) => {
    const rows = [
      'Great café really,12/01/2024,"1,200",-5',
      "It doesn’t work at all,02/03/2025,950,-10",
      "Fine cafe really,9/15/2023,80,n/a",
      'It doesn\'t leak at all,01/01/2026,"2,500",3',
    ];
    await visitor.choose(visitor.save("sorting.csv", `review,date,price,delta\n${rows.join("\n")}`));
    await visitor.sees(ROW);
    const lists = (order) =>
      visitor.sees("#tag-rows", new RegExp(`^(?:(?!Row).)*${order.map((row) => `Row ${row}(?:(?!Row).)*`).join("")}$`));
    for (const [column, order] of [
      ["1", [4, 2, 3, 5]],
      ["2", [4, 3, 2, 5]],
      ["3", [3, 2, 5, 4]],
    ]) {
      await visitor.page.select("#tag-sort", column);
      await lists(order);
    }
    await visitor.click("#tag-descending");
    await lists([5, 2, 3, 4]);
    for (const [query, order] of [
      ["CAFE", [2, 4]],
      ["doesn't", [5, 3]],
      ["café", [2, 4]],
    ]) {
      await visitor.paste("#tag-search", query);
      await lists(order);
    }
    assert.deepEqual(await visitor.texts("#tag-rows mark"), ["café", "cafe"]);
  });

  visit("a workbook is tagged, and comes back as a workbook", "tag", async (visitor) => {
    await visitor.choose(path("tests/fixtures/reviews.xlsx"));
    await visitor.sees("#tag-rows li", /2024-05-01/);
    assert.deepEqual(await visitor.texts(VERDICT), ["Positive", "Negative", "Positive"]);
    const { format, columns, rows } = trainer.readTable(await visitor.download("#tag-download", "reviews-tagged.xlsx"));
    const labels = rows.map((row) => row[columns.indexOf("opinio_label")]);
    assert.deepEqual([format, labels], ["workbook", ["positive", "negative", "positive"]]);
  });

  visit("the sheet, header row, encoding and text can be changed after a file was read", "tag", async (visitor) => {
    const csv = "Note,Review\nI love the great lid,It doesn\xd5t work and it is an awful waste of money\n";
    await visitor.choose(visitor.save("mac.csv", Buffer.from(csv, "latin1")));
    await visitor.sees("#tag-count", /^1$/);
    await visitor.click("#picker-reading summary");
    await visitor.page.select('#picker [name="encoding"]', "macintosh");
    await visitor.sees(TEXT, /^It doesn’t work/);
    await visitor.click('[name="text Note"]');
    await visitor.sees(TEXT, /lid.*waste/s);
    await visitor.click('[name="text Review"]');
    await visitor.sees(VERDICT, /Positive/);
    await enter(visitor, '#picker [name="headerRow"]', "0");
    await visitor.sees("#tag-count", /^2$/);

    await visitor.choose(path("tests/fixtures/files/legend-sheet.xlsx"));
    await visitor.sees("#tag-count", /^12$/);
    const other = await visitor.page.$eval('#picker [name="sheet"] :not(:checked)', (option) => option.value);
    await visitor.page.select('#picker [name="sheet"]', other);
    await visitor.sees("#picker-what", new RegExp(`from “${other}”`));
  });

  visit("a broken row can be set aside, and its message is in view", "tag", async (visitor) => {
    await visitor.click(".samples button", "Product reviews");
    await visitor.sees("#tag-themes li");
    await visitor.page.evaluate(() => scrollTo(0, 5000));
    const rows = Array.from({ length: 500 }, (_, id) => `${id},"The lid is fine, and so is number ${id}"\n`);
    await visitor.drop(visitor.save("broken.csv", `id,text\n${rows.join("")}500,"Open\n`));
    await visitor.sees('[role="alert"]', /broken\.csv: .*502/);
    assert.ok(await visitor.isInView('[role="alert"]'));
    await visitor.click(".alert button", "Set broken rows aside");
    await visitor.sees("#tag-count", /^500$/);
    await visitor.sees("#picker-notes", /502/);
  });

  visit("an unreadable file gives a message and loses nothing", "try", async (visitor) => {
    await visitor.paste("#try-text", "My own lovely words");
    await visitor.goTo("teach");
    await visitor.click(".samples button", "Russian reviews");
    await visitor.click("#teach-doubts button.negative");
    await visitor.goTo("tag");
    await visitor.sees("#tag-themes *");
    await visitor.paste("#tag-search", "батарея");
    await visitor.sees("#tag-count", /^4 of 24$/);
    const before = await visitor.texts("#tag-result, .picker");

    for (const [name, content, cause] of [
      ["picture.csv", await visitor.page.screenshot(), /picture\.csv: the file is binary/],
      ["broken.csv", 'id,text\n1,Fine\n2,"Open\n', /broken\.csv: (line|row) 3: a quoted cell is not closed/],
      ["cut.xlsx", "PK\x03\x04 cut", /cut\.xlsx: the file is a damaged workbook/],
      ["header.csv", "id,text\n", /header\.csv: the file has a header and no rows/],
      ["empty.csv", "", /empty\.csv: the file is empty/],
    ]) {
      await visitor.drop(visitor.save(name, content));
      await visitor.sees('[role="alert"]', cause);
      assert.deepEqual(await visitor.texts("#tag-result, .picker"), before);
    }
    const csv = String(await visitor.download("#tag-download", "russian-tagged.csv"));
    assert.deepEqual([csv.trim().split("\n").length, csv.match(/,negative\r?\n/g).length], [25, 1]);
    assert.equal(await visitor.page.$eval("#try-text", (field) => field.value), "My own lovely words");
  });
});
