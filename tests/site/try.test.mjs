// Try it.

import assert from "node:assert/strict";
import { loadAnalyzer } from "opinio";
import { GERMAN } from "../support/reviews.mjs";
import { inEachBrowser } from "../support/site.mjs";

const COMPLAINT = "The battery is terrible. An awful phone.";

inEachBrowser((visit) => {
  visit("typing gives the verdict, its evidence, aspects and keywords; no text gives none", "try", async (visitor) => {
    await visitor.sees("#try-keywords li");
    await visitor.paste("#try-text", "");
    await visitor.sees("#try-verdict", /^No text$/);
    assert.deepEqual(await visitor.texts("#try-figures *, #try-aspects *, #try-evidence *"), []);
    await visitor.page.type("#try-text", `😀 ${COMPLAINT}`);
    await visitor.sees("#try-keywords", /phone/);
    await visitor.sees("#try-verdict", /Negative/);
    await visitor.sees("#try-marks mark.negative", /terrible/);
    await visitor.sees("#try-aspects", /batteryNegative/);
  });

  visit("a text loads its own language and no other, and a strange one gets no guess", "try", async (visitor) => {
    await visitor.sees("#offline", /works offline/);
    const languages = () => [...new Set(visitor.requests.flatMap((file) => /^packs\/(\w+)/.exec(file)?.[1] ?? []))];
    assert.deepEqual(languages(), ["en"]);
    for (const [text, language, verdict] of [
      ["Отличный экран, очень доволен телефоном.", /Russian/, /Positive/],
      [GERMAN, /German/, /Negative/],
    ]) {
      await visitor.paste("#try-text", text);
      await visitor.sees(".facts", language);
      await visitor.sees("#try-verdict", verdict);
    }
    await visitor.paste("#try-text", "Vedenkeitin on todella kaunis ja keittää veden nopeasti, olen tyytyväinen.");
    await visitor.sees("#try-verdict", /Other language/);
    assert.deepEqual(languages(), ["en", "ru", "de"]);
  });

  visit(
    "a model that fails leaves no other text's verdict, and can be tried again",
    null,
    async (visitor, { pages }) => {
      pages["wasm/analyzer.wasm"] = pages["packs/ru.sentiment.pack"] = "<!doctype html>";
      await visitor.page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
      await visitor.open();
      await visitor.sees(".alert", /analyzer\.wasm/);
      await visitor.sees("#try-verdict", /Positive/);
      await visitor.paste("#try-text", "Ужасный телефон, батарея сломалась через день.");
      assert.doesNotMatch(await visitor.sees("#try-verdict"), /Positive/);
      await visitor.sees("#try-verdict", /No verdict/);
      await visitor.paste("#try-text", COMPLAINT);
      await visitor.sees("#try-verdict", /Negative/);
      await visitor.sees(".alert", /analyzer\.wasm/);
      delete pages["wasm/analyzer.wasm"];
      await visitor.page.$eval(".status .alert button", (again) => again.click());
      await visitor.sees("#try-keywords li");
    },
  );

  visit("repeated aspects take one line, and the last of many is shown", "try", async (visitor) => {
    const things = "screen keyboard camera speaker design price case sound display software processor trackpad battery";
    const praise = things.split(" ").map((thing) => `The ${thing} is excellent.`);
    await visitor.paste("#try-text", `${praise.join(" ")} I love the screen. The charger is terrible.`);
    await visitor.sees("#try-aspects li:last-child", /^chargerNegative$/);
    const lines = await visitor.texts("#try-aspects li");
    assert.ok(lines.length > 12, String(lines));
    assert.deepEqual(
      lines.filter((line) => line.startsWith("screen")),
      ["screen ×2Positive"],
    );
  });

  visit("the examples can be undone", "try", async (visitor) => {
    await visitor.paste("#try-text", COMPLAINT);
    await visitor.click("#try-examples button", "Hotel");
    await visitor.click("#try-examples button", "Headphones");
    await visitor.sees("#try-verdict", /Positive/);
    await visitor.click("#try-undo");
    await visitor.sees("#try-verdict", /Negative/);
    assert.equal(await visitor.page.$eval("#try-text", (field) => field.value), COMPLAINT);
  });

  visit("on a phone the verdict stays in view at the end of a long text", "try", async (visitor) => {
    await visitor.page.setViewport({ width: 360, height: 360 });
    await visitor.paste("#try-text", `${COMPLAINT}\n`.repeat(20));
    await visitor.page.keyboard.type("Bad.");
    await visitor.sees("#try-glance", /Negative/);
    await visitor.page.waitForFunction(() => scrollY > 360);
    assert.ok(await visitor.isInView("#try-glance"));
  });

  visit("the paper's method draws its histogram and patterns", "try", async (visitor) => {
    const text = "It has an excellent screen. It has a terrible battery. It has an awful lid.";
    await visitor.paste("#try-text", text);
    await visitor.click('[value="meta-features"]');
    await visitor.sees("#try-patterns li", /adjective \+ noun2 negative 1 positive/);
    const { histogram } = (await loadAnalyzer({ method: "meta-features" })).metaFeatures(text);
    assert.deepEqual((await visitor.texts(".cells span")).map(Number), histogram);
    assert.ok((await visitor.texts(".cells .negative")).some(Number));
  });
});
