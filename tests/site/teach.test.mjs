// Teach it, and the corrections that every view shows.

import assert from "node:assert/strict";
import { loadClassifier } from "opinio";
import { loadTrainer } from "opinio/train";
import { shopCsv } from "../support/shop.mjs";
import { inEachBrowser } from "../support/site.mjs";

/** Reviews in a jargon that no pack knows: "zorped" is praise and "blenked" is criticism. */
const jargon = Array.from({ length: 200 }, (_, at) => {
  const things = ["lid", "handle", "base", "cord", "spout", "filter", "switch", "light", "box", "seal"];
  const [verb, rating] = at % 2 ? ["blenked", 1] : ["zorped", 7];
  return `The ${things[(at >> 1) % 10]} ${verb} next to the ${things[Math.floor(at / 20)]} on day ${at},${rating}\n`;
});

inEachBrowser((visit) => {
  visit("ratings adapt the model; its pack is used, kept, saved, removed and loaded", "recommend", async (visitor) => {
    await visitor.paste("#recommend-text", "The knob blenked today");
    await visitor.click("#recommend-add");
    assert.doesNotMatch(await visitor.sees("#recommend-context li", /blenked/), /Negative/);
    await visitor.goTo("teach");
    await visitor.choose(visitor.save("jargon.csv", `Review,Rating\n${jargon.join("")}`));
    await visitor.sees(".alert", /leaves the scale unclear\.$/);
    await visitor.paste("#teach-scale", "7");
    await visitor.page.keyboard.press("Tab");
    await visitor.sees("#teach-count", /^200 examples/);
    await visitor.click("#teach-train");
    const [before, after] = (await visitor.sees(".tiles dd")).match(/[\d.]+(?=%)/g).map(Number);
    assert.ok(before < 60 && after > 90, `${before} before, ${after} after`);
    // The model got nearly all of them wrong, so the trainer cannot vouch for a gain.
    assert.deepEqual(await visitor.texts(".change"), []);
    await visitor.sees("#teach-report", /positive examples.*zorped.*negative examples.*blenked/);

    const classifier = await loadClassifier({ packs: [await visitor.download("#teach-download", "jargon.pack")] });
    assert.equal(classifier.classify("The knob blenked today").label, "negative");
    await visitor.click("#teach-use");
    await visitor.sees(".picker", /adapted model/);
    await visitor.goTo("recommend");
    await visitor.sees("#recommend-context .pill", /Negative/);
    await visitor.goTo("try");
    await visitor.page.reload();
    await visitor.paste("#try-text", "The knob blenked today");
    await visitor.sees("#try-marks mark.negative", /blenked/);

    await visitor.goTo("teach");
    await visitor.click("#teach-remove");
    await visitor.page.waitForSelector("#stored[hidden]");
    await visitor.page.reload();
    await visitor.sees("#teach-pack-name", /^Adapt the model/);
    await visitor.choose(visitor.save("wrong.pack", "not a pack"), "#teach-load");
    await visitor.sees(".alert", /wrong\.pack/i);
    await visitor.choose(`${visitor.files}/jargon.pack`, "#teach-load");
    await visitor.sees("#teach-pack-name", /^jargon\.pack$/);
    await visitor.goTo("try");
    await visitor.paste("#try-text", "The knob blenked today");
    await visitor.sees("#try-marks mark.negative", /blenked/);
  });

  visit(
    "a correction shows everywhere, belongs to its file, survives a reload and is cleared",
    "tag",
    async (visitor) => {
      const text = "The battery is just great: I get a whole ten minutes of it.";
      const file = visitor.save("shop.csv", shopCsv.replace("\n", `\nLite,2024-01-15,${text},1\n`));
      await visitor.choose(file);
      await visitor.sees("#tag-themes li");
      await visitor.sees("#tag-headline li.negative", /\(180\)$/);
      await visitor.click("#tag-rows button");
      await visitor.click("#review .corrector .negative");
      await visitor.sees("#review-title", /Negative · corrected/);
      await visitor.page.keyboard.press("Escape");
      const isCorrected = async () => {
        await visitor.sees("#tag-themes li");
        await visitor.sees("#tag-rows .pill", /^Negative · corrected$/);
        await visitor.sees("#tag-headline li.negative", /\(181\)$/);
        await visitor.sees("#tag-groups", /Lite121 reviews · rated 1\.00% positive/);
      };
      await isCorrected();
      const { columns, rows } = (await loadTrainer()).readTable(
        await visitor.download("#tag-download", "shop-tagged.csv"),
      );
      assert.deepEqual(
        rows.slice(0, 2).map((row) => row[columns.indexOf("correction")]),
        ["negative", ""],
      );
      assert.equal(rows[0][columns.indexOf("label")], "negative");
      await visitor.goTo("recommend");
      await visitor.paste("#recommend-text", "Awful: the battery gives me ten minutes.");
      await visitor.click("#recommend-add");
      await visitor.sees("#recommend-results", /Negative · corrected/);

      await visitor.goTo("tag");
      await visitor.page.reload();
      await isCorrected();
      await visitor.drop(visitor.save("other.csv", `Review\n${text}\n`));
      await visitor.sees("#tag-count", /^1$/);
      assert.doesNotMatch(await visitor.sees("#tag-rows .pill"), /corrected/);
      await visitor.drop(file);
      await isCorrected();
      await visitor.click("#stored-clear");
      await visitor.sees("#tag-headline li.negative", /\(180\)$/);
      await visitor.page.waitForSelector("#stored[hidden]");
      await visitor.page.reload();
      await visitor.choose(file);
      await visitor.sees("#tag-headline li.negative", /\(180\)$/);
    },
  );

  visit("a tagged file brings its corrections along, and they can be taken back", "tag", async (visitor) => {
    await visitor.choose(visitor.save("tagged.csv", "review,correction\nThe food was great,negative\nA fine room,\n"));
    await visitor.sees("#tag-rows .pill", /^Negative · corrected$/);
    await visitor.click("#tag-rows .link", "Row 2");
    await visitor.click("#review .corrector .negative");
    await visitor.sees("#tag-rows .pill", /^Positive$/);
  });

  visit("corrections alone teach it, and the report claims no gain from them", "teach", async (visitor) => {
    await visitor.choose(visitor.save("plain.txt", jargon.map((row) => row.split(",")[0]).join("\n")));
    await visitor.sees("#teach-doubts li");
    await visitor.click("#teach-train");
    await visitor.sees(".alert", /example/);
    for (let page = 0; page < 3; page++) {
      await visitor.sees('#teach-doubts:not(:has([aria-pressed="true"])) li');
      for (const [at, text] of (await visitor.texts("#teach-doubts p")).entries()) {
        const label = text.startsWith("Positive") ? "negative" : "positive";
        await visitor.page.click(`#teach-doubts li:nth-child(${at + 1}) button.${label}`);
      }
      await visitor.sees("#teach-doubts .pill", /corrected/);
      await visitor.page.click("#teach-more");
    }
    await visitor.click("#teach-train");
    assert.doesNotMatch(await visitor.sees("#teach-report", /learnt from 12 examples/), /points|better/);
  });

  visit("a lexicon is extracted and downloaded, and a new file clears it", "teach", async (visitor) => {
    await visitor.click(".samples button", "Product reviews");
    await visitor.click("#teach-extract");
    const words = await visitor.sees(
      "#teach-lexicon .halves",
      /Praise.*(great|excellent|amazing).*Criticism.*(poor|useless|terrible)/,
    );
    assert.doesNotMatch(words, /useless.*Criticism|Criticism.*wonderful/);
    const csv = String(await visitor.download("#teach-download-lexicon", "products-lexicon.csv"));
    assert.match(csv, /^\uFEFFword,probability,polarity\r?\n(.*\r?\n)*poor,[\d.]+,-/);
    await visitor.page.select("#teach-grades", "");
    await visitor.click("#teach-train");
    await visitor.sees(".alert");
    await visitor.click(".samples button", "Film reviews");
    await visitor.sees("#teach-count", /^100 examples/);
    assert.deepEqual(await visitor.texts("#teach-lexicon .halves, #teach-download-lexicon, .alert"), []);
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
});
