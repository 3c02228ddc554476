// Recommend.

import assert from "node:assert/strict";
import { path } from "../support/files.mjs";
import { inEachBrowser } from "../support/site.mjs";

inEachBrowser((visit) => {
  visit("recommendations follow the context's sentiment and weights, and say why", "recommend", async (visitor) => {
    await visitor.sees("#recommend-results li");
    await visitor.paste("#recommend-text", "This diaper pail is awful: the odor is terrible.");
    await visitor.click("#recommend-add");
    await visitor.sees("#recommend-results li", /Diaper Champ.*Shares.*(diaper|pail|odor)/);
    assert.equal((await visitor.texts("#recommend-context li")).length, 1, "the example has yielded");
    assert.deepEqual(new Set(await visitor.texts("#recommend-results .pill")), new Set(["Negative"]));
    assert.doesNotMatch(await visitor.sees("#recommend-results"), /its subject|\b0% similar/);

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

  visit(
    "dropped pages keep their charset, a bad one drops no other, and a result opens",
    "recommend",
    async (visitor) => {
      const page = '<meta charset="windows-1252"><p>The battery cost \xa320 and it is terrible: dead in a day.</p>';
      await visitor.drop(
        visitor.save("blank.html", "<html><body></body></html>"),
        visitor.save("declared.html", Buffer.from(page, "latin1")),
      );
      await visitor.sees("#recommend-context li", /£20/);
      await visitor.sees(".alert", /^blank\.html: there is no text/);

      await visitor.choose(path("tests/fixtures/reviews.xlsx"), "#recommend-file");
      await visitor.sees("#recommend-results li", /row 5.*battery is terrible/);
      await visitor.click("#recommend-results button", "Open");
      await visitor.sees("#review mark.negative", /terrible/);
    },
  );

  visit("a row leads to similar ones in its file", "tag", async (visitor) => {
    await visitor.choose(path("tests/fixtures/reviews.xlsx"));
    await visitor.click("#tag-rows button");
    await visitor.sees("#review mark.positive", /excellent/);
    await visitor.click("#review button", "Find similar");
    await visitor.sees("#recommend-context li", /battery is excellent/);
    await visitor.page.select("#recommend-sentiment", "negative");
    await visitor.sees("#recommend-results li", /row 5.*battery is terrible/);
  });
});
