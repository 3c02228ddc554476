// Each view of the site, end to end, with real files.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadAnalyzer, loadClassifier } from "opinio";
import { loadTrainer } from "opinio/train";
import { path } from "../support/files.mjs";
import { startSite } from "../support/site.mjs";

const site = await startSite();
after(site.close);

function visit(name, view, use) {
  test(name, async (context) => {
    const visitor = await site.visitor();
    context.after(() => visitor.leave());
    await visitor.open(view);
    await use(visitor);
    assert.deepEqual(visitor.errors, []);
  });
}

const column = (number) => `.grid td:nth-child(${number})`;
const [ROW, VERDICT, TEXT] = [column(1), column(2), column(4)];

visit("typing gives the verdict, its evidence, aspects and keywords in both languages", "try", async (visitor) => {
  await visitor.sees("#try-keywords li");
  await visitor.paste("#try-text", "");
  await visitor.page.type("#try-text", "😀 The battery is terrible. An awful phone.");
  await visitor.sees("#try-keywords", /phone/);
  await visitor.sees("#try-verdict", /Negative/);
  await visitor.sees("#try-marks mark.negative", /terrible/);
  await visitor.sees("#try-aspects", /batteryNegative/);

  await visitor.paste("#try-text", "Отличный экран, очень доволен телефоном.");
  await visitor.sees(".facts", /Russian/);
  await visitor.sees("#try-verdict", /Positive/);
  await visitor.paste("#try-text", "Der Wasserkocher ist wirklich sehr schön und kocht das Wasser schnell.");
  await visitor.sees("#try-verdict", /Other language/);
});

visit("the paper's method draws its histogram and patterns", "try", async (visitor) => {
  const text = "It has an excellent screen. It has a terrible battery. It has an awful lid.";
  await visitor.paste("#try-text", text);
  await visitor.click('[value="meta-features"]');
  await visitor.sees("#try-patterns li", /adjective \+ noun2 negative1 positive/);
  const { histogram } = (await loadAnalyzer({ method: "meta-features" })).metaFeatures(text);
  assert.deepEqual((await visitor.texts(".cells span")).map(Number), histogram);
  assert.ok((await visitor.texts(".cells .negative")).some(Number));
});

visit("a dropped CSV file is summed up, sorted, filtered, scrolled and downloaded", "try", async (visitor) => {
  const texts = ["The screen is excellent; I love it", "The battery is terrible and awful", "The screen is wonderful"];
  const rows = Array.from({ length: 3000 }, (_, id) => `${id};"${texts[id % 3]}";mine`);
  await visitor.drop(
    visitor.save("shop.csv", ["Shop export", "", "ID;Review;Label", ...rows, "-1;;=1+1"].join("\r\n")),
  );
  await visitor.sees("#tag-count", /^3,001$/);
  const counts = ["Positive2,000 · 67%", "Neutral0 · 0%", "Negative1,000 · 33%", "No text1 · 0%"];
  assert.deepEqual(await visitor.texts("#tag-distribution li"), counts);
  await visitor.sees("#tag-praised li", /^screen0 negative2,000 positive$/);
  await visitor.sees("#tag-criticised li", /^battery1,000 negative/);

  await visitor.page.focus(".grid");
  await visitor.page.keyboard.press("End");
  await visitor.sees(".grid tr:last-child td", /^3,001$/);
  assert.equal((await visitor.texts(ROW)).length, 12);
  await visitor.click(".grid th button", "ID");
  await visitor.sees(VERDICT, /No text/);
  await visitor.click(".grid th button", "ID");
  await visitor.sees(column(5), /^2999$/);
  await visitor.click(".grid th button", "Score");
  await visitor.sees(VERDICT, /Negative/);
  await visitor.page.select("#tag-label", "positive");
  await visitor.sees("#tag-count", /^2,000 of/);
  await visitor.paste("#tag-search", "WONDERFUL");
  await visitor.sees("#tag-count", /^1,000 of/);
  await visitor.click("#tag-criticised button", "battery");
  await visitor.sees(TEXT, /battery/);

  const table = (await loadTrainer()).readTable(await visitor.download("#tag-download", "shop-tagged.csv"));
  assert.deepEqual(table.columns.slice(0, 5), ["ID", "Review", "Label", "opinio_label", "opinio_score"]);
  assert.equal(table.rows.length, 3001);
  const { score } = (await loadClassifier()).classify(texts[1]);
  assert.deepEqual(table.rows[1].slice(0, 5), ["1", texts[1], "mine", "negative", score.toFixed(4)]);
  assert.deepEqual(table.rows[3000].slice(0, 5), ["-1", "", "'=1+1", "empty", ""]);
});

visit("a workbook is tagged, and a row leads to similar ones in it", "tag", async (visitor) => {
  await visitor.choose(path("tests/fixtures/reviews.xlsx"));
  await visitor.sees(column(5), /2024-05-01/);
  assert.deepEqual(await visitor.texts(VERDICT), ["Positive", "Negative", "Positive"]);
  await visitor.click(".grid td button");
  await visitor.sees("#review mark.positive", /excellent/);
  await visitor.click("#review button", "Find similar");
  await visitor.sees("#recommend-context li", /battery is excellent/);
  await visitor.page.select("#recommend-sentiment", "negative");
  await visitor.sees("#recommend-results li", /row 2.*battery is terrible/);
});

visit("a file with two text columns asks which is meant", "tag", async (visitor) => {
  await visitor.choose(visitor.save("two.csv", "Pros,Cons\nI love the great lid,I hate the awful cord\n"));
  await visitor.sees(".alert", /several columns could hold the text/);
  await visitor.click(".alert button", "Cons");
  await visitor.sees(VERDICT, /Negative/);
  await visitor.page.select("#text-column", "Pros");
  await visitor.sees(VERDICT, /Positive/);
});

visit("recommendations follow the context's sentiment and weights, and say why", "recommend", async (visitor) => {
  await visitor.sees("#recommend-results li");
  await visitor.click("#recommend-context button", "Remove");
  await visitor.sees("#recommend-results", /Add a text/);
  await visitor.paste("#recommend-text", "This diaper pail is awful: the odor is terrible.");
  await visitor.click("#recommend-add");
  await visitor.sees("#recommend-results li", /Diaper Champ.*Shares.*(diaper|pail|odor)/);
  assert.deepEqual(new Set(await visitor.texts("#recommend-results .pill")), new Set(["Negative"]));

  const page =
    "<title>Norton</title><nav>Home</nav><p>Norton antivirus is terrible software; it ruined my computer.</p>";
  await visitor.choose(visitor.save("saved.html", page), "#recommend-pages");
  await visitor.sees("#recommend-context li:nth-child(2)", /Page.*Norton antivirus/s);
  for (const [heavy, light, product] of [
    [2, 1, /Norton software/],
    [1, 2, /Diaper Champ/],
  ]) {
    for (const [item, key] of [
      [heavy, "End"],
      [light, "Home"],
    ]) {
      await visitor.page.focus(`#recommend-context li:nth-child(${item}) input`);
      await visitor.page.keyboard.press(key);
    }
    await visitor.sees("#recommend-results li", product);
  }
});

/** Reviews in a jargon that no pack knows: "zorped" is praise and "blenked" is criticism. */
const jargon = Array.from({ length: 200 }, (_, at) => {
  const things = ["lid", "handle", "base", "cord", "spout", "filter", "switch", "light", "box", "seal"];
  const [verb, rating] = at % 2 ? ["blenked", 1] : ["zorped", 7];
  return `The ${things[(at >> 1) % 10]} ${verb} next to the ${things[Math.floor(at / 20)]} on day ${at},${rating}\n`;
});

visit("a file's ratings adapt the model, and the pack works here and elsewhere", "teach", async (visitor) => {
  await visitor.choose(visitor.save("jargon.csv", `Review,Rating\n${jargon.join("")}`));
  await visitor.sees(".alert", /leaves the scale unclear\.$/);
  await visitor.paste("#teach-scale", "7");
  await visitor.page.keyboard.press("Tab");
  await visitor.sees("#teach-count", /^200 examples/);
  await visitor.click("#teach-train");
  const [before, after] = (await visitor.sees(".tiles dd")).match(/[\d.]+(?=%)/g).map(Number);
  assert.ok(before < 60 && after > 90, `${before} before, ${after} after`);

  const classifier = await loadClassifier({ packs: [await visitor.download("#teach-download", "jargon.pack")] });
  assert.equal(classifier.classify("The knob blenked today").label, "negative");
  await visitor.click("#teach-use");
  await visitor.sees(".picker", /adapted model/);
  await visitor.goTo("try");
  await visitor.paste("#try-text", "The knob blenked today");
  await visitor.sees("#try-marks mark.negative", /blenked/);
});

visit("corrections alone teach it, once there are enough", "teach", async (visitor) => {
  await visitor.choose(visitor.save("plain.txt", jargon.map((row) => row.split(",")[0]).join("\n")));
  await visitor.click("#teach-train");
  await visitor.sees(".alert", /needs at least/);
  const corrected = { positive: 0, negative: 0 };
  while (Math.min(corrected.positive, corrected.negative) < 5) {
    await visitor.sees('#teach-doubts:not(:has([aria-pressed="true"])) li');
    for (const [at, text] of (await visitor.texts("#teach-doubts p")).entries()) {
      const label = text.includes("zorped") ? "positive" : "negative";
      await visitor.page.click(`#teach-doubts li:nth-child(${at + 1}) button.${label}`);
      corrected[label]++;
    }
    await visitor.page.click("#teach-more");
  }
  await visitor.click("#teach-train");
  await visitor.sees("#teach-report", new RegExp(`on ${corrected.positive + corrected.negative} examples`));
  await visitor.goTo("tag");
  const csv = String(await visitor.download("#tag-download", "plain-tagged.csv"));
  assert.equal(csv.match(/zorped.*,positive\n/g).length, corrected.positive);
});

visit("the sample's lexicon is extracted and downloaded", "teach", async (visitor) => {
  await visitor.click(".samples button", "Product reviews");
  await visitor.click("#teach-extract");
  await visitor.sees("#teach-lexicon .halves", /Praise.*(great|excellent|amazing).*Criticism.*(poor|useless|terrible)/);
  const csv = String(await visitor.download("#teach-download-lexicon", "products-lexicon.csv"));
  assert.match(csv, /^\uFEFFword,probability,polarity\n(.*\n)*poor,[\d.]+,-/);
});

visit("training can be cancelled", "teach", async (visitor) => {
  const rows = Array.from({ length: 200 }, (_, copy) => jargon.join("").replaceAll("day", `week ${copy} day`));
  await visitor.choose(visitor.save("long.csv", `Review,Rating (1-7)\n${rows.join("")}`));
  await visitor.sees("#teach-count", /^40,000 examples/);
  await visitor.click("#teach-train");
  await visitor.page.$eval("#teach-train-status button", (cancel) => cancel.click());
  await visitor.page.waitForSelector("#teach-train-status:empty");
  assert.deepEqual(await visitor.texts("#teach-download, .tiles"), []);
});
