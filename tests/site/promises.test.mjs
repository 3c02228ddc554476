// What the site promises in every view: privacy, safety, a light start, access for all, and no need of a network.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.mjs";
import { path } from "../support/files.mjs";
import { shopCsv } from "../support/shop.mjs";
import { inEachBrowser } from "../support/site.mjs";

const axe = createRequire(import.meta.url)("axe-core");

/** Fills each view from a file, and calls `look` on each. */
async function tour(visitor, file, look = () => {}) {
  await visitor.sees("#try-keywords li");
  await visitor.click('[value="meta-features"]');
  await visitor.sees(".cells");
  await look("try");
  await visitor.goTo("tag");
  await look("tag, empty");
  await visitor.choose(file);
  await visitor.click("#tag-themes button");
  await visitor.sees("#tag-rows mark");
  await visitor.page.$$eval("details", (all) => all.map((one) => one.toggleAttribute("open")));
  await look("tag");
  await visitor.click("#tag-rows button");
  await visitor.sees("#review .prose");
  await look("a review");
  await visitor.click("#review button", "Find similar");
  await visitor.sees("#recommend-results li");
  await look("recommend");
  await visitor.goTo("teach");
  await visitor.click("#teach-doubts button.positive");
  await visitor.click("#teach-train");
  await visitor.sees("#teach-report .note");
  await look("teach");
}

/** The elements that reach out of the window's width. */
function overflowing() {
  const isOut = (one) => one.checkVisibility() && one.getBoundingClientRect().right > innerWidth + 1;
  return [...document.querySelectorAll("body *")].filter(isOut).map((one) => one.id || one.className || one.localName);
}

inEachBrowser((visit, browser) => {
  visit("only the classifier is downloaded before the first verdict", null, async (visitor) => {
    // A blocking request marks the moment in the server's log.
    await visitor.page.evaluateOnNewDocument(() => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("#try-verdict.positive")) return;
        observer.disconnect();
        const request = new XMLHttpRequest();
        request.open("GET", "first-verdict", false);
        request.overrideMimeType("text/plain");
        request.send();
      });
      observer.observe(document, { subtree: true, attributes: true });
    });
    await visitor.open();
    await visitor.sees("#try-keywords li");
    const early = visitor.requests.slice(0, visitor.requests.indexOf("first-verdict"));
    const beyondThePage = early.filter((file) => !/^(|icon\.svg|js\/(main|text|chunk-\w+|site)\.\w+)$/.test(file));
    const classifier = /^(packs\/en\.(sentiment|network)\.pack|wasm\/classifier\.wasm)$/;
    assert.ok(beyondThePage.length >= 2 && beyondThePage.every((file) => classifier.test(file)), String(beyondThePage));
  });

  visit("markup stays text, and nothing but the site's own files is requested", null, async (visitor, host) => {
    const elsewhere = await serve(host.folder);
    host.context.after(elsewhere.close);
    // The page must behave even where its policy would not stop it.
    host.pages["index.html"] = readFileSync(`${host.folder}/index.html`, "utf8").replace(/<meta http-equiv.*/, "");
    const markup = `</script><!--<img class=planted src=${elsewhere.url}icon.svg><b class=planted>$&</b>`;
    const rows = Array.from({ length: 20 }, (_, at) => {
      const [text, label] =
        at % 2 ? ["battery is terrible and awful", "neg"] : ["screen is excellent and wonderful", "pos"];
      return `${markup} The ${text} on day ${at},${markup}${at % 2},${label}\n`;
    });
    await visitor.open();
    await visitor.paste("#try-text", `${markup} The battery is excellent.`);
    const isText = async (view) => {
      assert.equal(await visitor.page.$(".planted"), null, view);
      const [shown] = await visitor.texts({ "a review": "#review", report: "main" }[view] ?? "main > section");
      assert.ok(view === "tag, empty" || shown.includes(markup), view);
    };
    await tour(visitor, visitor.save("<i class=planted>.csv", `text,${markup},label\n${rows.join("")}`), isText);
    await visitor.goTo("recommend");
    const script = `<script src=${elsewhere.url}js/main.js></script>`;
    await visitor.paste("#recommend-text", `<html>${script}<p>A wonderful battery in a page.</p>${markup}`);
    await visitor.click("#recommend-add");
    await visitor.sees("#recommend-context li:nth-child(2)", /battery in a page/);
    await visitor.drop(visitor.save("shop.csv", `text,${markup},label\n${rows.join("")}`));
    await visitor.sees("#picker-what", /shop\.csv/);
    await visitor.goTo("tag");
    const report = String(await visitor.download("#tag-report", "shop-report.html")).replace(/<meta http-equiv.*/, "");
    await visitor.page.goto(pathToFileURL(visitor.save("unguarded.html", report)).href);
    await isText("report");

    assert.deepEqual(elsewhere.requests, []);
    const files = ["", ...readdirSync(host.folder, { recursive: true })].map((file) => file.replaceAll("\\", "/"));
    assert.deepEqual(
      visitor.requests.filter((request) => !files.includes(request)),
      [],
    );
  });

  visit("every view works with the server gone, at an address that it redirected", null, async (visitor, host) => {
    host.redirects["index.html"] = "";
    await visitor.open();
    await visitor.sees("#offline", /works offline/);
    await visitor.click("#try-examples button", "По-русски");
    await visitor.sees("#try-keywords li", /[а-я]/);
    await visitor.server.close();
    await visitor.page.goto(`${visitor.server.url}index.html`);
    await tour(visitor, path("www/samples/products.csv"));
    await visitor.drop(path("www/samples/russian.csv"));
    await visitor.sees("#teach-count", /^24 examples/);
    await visitor.goTo("tag");
    await visitor.sees("#tag-headline", /Reviews24with a verdict/);
    await visitor.download("#tag-report", "russian-report.html");
    assert.deepEqual(await visitor.texts(".alert"), []);
  });

  visit("a new build says that it is waiting, and takes over when asked", "try", async (visitor, { folder, pages }) => {
    await visitor.sees("#offline", /works offline/);
    pages["offline.js"] = readFileSync(`${folder}/offline.js`, "utf8").replace(/"[0-9a-f]{16}"/, '"next"');
    pages["index.html"] = readFileSync(`${folder}/index.html`, "utf8").replace("really say", "say now");
    await visitor.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await visitor.sees("#update", /new version/);
    await visitor.sees("#try-title", /really say/);
    await Promise.all([visitor.page.waitForNavigation(), visitor.click("#update-reload")]);
    await visitor.sees("#try-title", /say now/);
  });

  visit("nothing overflows on a phone with text at 200%", "try", async (visitor) => {
    await visitor.page.setViewport({ width: 360, height: 800 });
    await visitor.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await tour(visitor, visitor.save("shop.csv", shopCsv), async (view) => {
      assert.deepEqual(await visitor.page.evaluate(overflowing), [], view);
    });
  });

  // Firefox takes these from its preferences alone.
  for (const [name, value, width] of browser === "firefox"
    ? []
    : [
        ["prefers-color-scheme", "light", 1280],
        ["prefers-color-scheme", "dark", 320],
        ["forced-colors", "active", 1280],
      ]) {
    visit(`axe-core finds no fault, and every bar shows, with ${name}: ${value}`, null, async (visitor) => {
      await visitor.page.setViewport({ width, height: 800 });
      const session = await visitor.page.createCDPSession();
      await session.send("Emulation.setEmulatedMedia", { features: [{ name, value }] });
      await visitor.open();
      await visitor.page.evaluate(axe.source);
      await tour(visitor, visitor.save("shop.csv", shopCsv), async (view) => {
        const { violations } = await visitor.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
        assert.deepEqual([...faults, ...(await visitor.page.evaluate(overflowing))], [], view);
        const [card, ...bars] = await visitor.page.$$eval(".card:has(#try-text), .bar", (all) =>
          all.map((one) => getComputedStyle(one).backgroundColor),
        );
        assert.ok(bars.length > 0 && !bars.includes(card), view);
      });
    });
  }

  visit("the keyboard alone opens a sample, sorts it and corrects a row", "try", async (visitor) => {
    const { keyboard } = visitor.page;
    const focused = () =>
      visitor.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    async function tabTo(pattern, key = "Enter") {
      for (let presses = 0; !pattern.test(await focused()); presses++) {
        assert.ok(presses < 60, `no way to ${pattern}`);
        await keyboard.press("Tab");
      }
      await keyboard.press(key);
    }
    await tabTo(/^Tag a file$/);
    await visitor.sees("#tag-title:focus");
    await tabTo(/^Russian reviews$/);
    await visitor.sees("#tag-themes *");
    await tabTo(/^Descending$/);
    await visitor.sees("#tag-rows button", /^Row 25$/);
    await tabTo(/^Row 25$/);
    await visitor.sees("#review .prose", /^Заказ привезли/);
    await tabTo(/^Neutral$/, " ");
    await visitor.sees('#review [aria-pressed="true"]', /Neutral/);
    await keyboard.press("Escape");
    await visitor.sees("#tag-rows button:focus", /^Row 25$/);
  });
});
