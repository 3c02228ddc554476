// The site, freshly built and served from a sub-path, and a visitor who uses it.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../scripts/serve.mjs";
import { build } from "../../www/build.mjs";
import { launch } from "./browser.mjs";

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
const ONE_CORE = '\nObject.defineProperty(navigator, "hardwareConcurrency", { value: 1 });';

/** Builds the site and starts a browser for it. */
export async function startSite(name = "chromium") {
  const scratch = mkdtempSync(join(tmpdir(), "opinio-site-"));
  const folder = join(scratch, "site");
  build(folder);
  // While it is remotely driven, and only then, Firefox now and then hangs where a worker starts another.
  if (name === "firefox") appendFileSync(join(folder, "js/file.js"), ONE_CORE);
  const browser = await launch(name);
  return {
    name,
    folder,
    /** A visitor with a profile and a server of their own, and so with nothing cached. */
    async visitor(options) {
      const files = mkdtempSync(join(scratch, "files-"));
      const server = await serve(folder, { base: "/some/sub-path/", ...options });
      const profile = await browser.createBrowserContext({
        downloadBehavior: { policy: "allow", downloadPath: files },
      });
      return new Visitor(await profile.newPage(), server, files, name);
    },
    async close() {
      await browser.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

/**
 * Runs a suite in Chromium and in Firefox, or in those that the variable BROWSERS names. The suite's `visit` is a
 * test with a new visitor, who starts at a view unless that is null, and whose page must throw nothing.
 */
export function inEachBrowser(suite) {
  for (const name of (process.env.BROWSERS ?? "chromium,firefox").split(",")) {
    describe(name, () => {
      let site;
      before(async () => {
        site = await startSite(name);
      });
      after(() => site?.close());
      const visit = (title, view, use) =>
        test(title, async (context) => {
          const host = { pages: {}, redirects: {} };
          const visitor = await site.visitor(host);
          context.after(() => visitor.leave());
          if (view) await visitor.open(view);
          await use(visitor, { ...host, folder: site.folder, context });
          assert.deepEqual(visitor.errors, []);
        });
      suite(visit, name);
    });
  }
}

class Visitor {
  /** What the page threw. */
  errors = [];

  constructor(page, server, files, browser) {
    Object.assign(this, { page, server, files, browser });
    page.setDefaultTimeout(PATIENCE);
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async open(view = "try") {
    await this.page.goto(`${this.server.url}#${view}`);
    await this.sees(`#view-${view} h1`);
  }

  async goTo(view) {
    await this.click(`nav a[href="#${view}"]`);
    await this.sees(`#view-${view} h1`);
  }

  /** The text of each visible element that matches. */
  texts(selector) {
    // In one step, since the page may redraw between two.
    const read = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility()).map((one) => one.textContent);
    return this.page.evaluate(read, selector);
  }

  /** Waits until the first visible element that matches has such a text, and gives the text. */
  async sees(selector, pattern = /(?:)/) {
    for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
      const [text] = await this.texts(selector);
      if (text !== undefined && pattern.test(text)) return text;
      if (Date.now() > end) {
        throw new Error(`${selector} shows ${text}, not ${pattern}. ${await this.texts(".alert")} ${this.errors}`);
      }
    }
  }

  /** Clicks the element that matches, and that has this text if one is given. */
  async click(selector, text) {
    // The locator would wait for ever on a hidden element that is then replaced.
    await this.sees(selector);
    return this.page
      .locator(text ? `${selector}::-p-text(${text})` : selector)
      .setVisibility(null)
      .click();
  }

  /** Replaces a field's text, as pasting does. */
  async paste(selector, text) {
    await this.page.$eval(selector, (field) => {
      field.focus();
      field.select();
    });
    if (!text) await this.page.keyboard.press("Backspace");
    // Firefox's driver sends one character at a time.
    else if (this.browser === "firefox")
      await this.page.evaluate((text) => document.execCommand("insertText", false, text), text);
    else await this.page.keyboard.sendCharacter(text);
  }

  /** Saves a file on the visitor's disk, and gives its path. */
  save(name, content) {
    writeFileSync(join(this.files, name), content);
    return join(this.files, name);
  }

  async choose(path, selector = "#file") {
    await (await this.page.waitForSelector(selector)).uploadFile(path);
  }

  /** Drags files from the disk onto the page. Firefox has no way to do so from outside, and gets the event alone. */
  async drop(...paths) {
    if (this.browser === "firefox") {
      const files = paths.map((path) => [basename(path), readFileSync(path).toString("base64")]);
      return this.page.evaluate((files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, files);
    }
    const session = await this.page.createCDPSession();
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Whether the first element that matches starts within the window. */
  isInView(selector) {
    return this.page.$eval(selector, (one) => {
      const { top, height } = one.getBoundingClientRect();
      return height > 0 && top > -1 && top + Math.min(height, 24) <= innerHeight;
    });
  }

  /** The files that the server was asked for. */
  get requests() {
    return this.server.requests.map((request) => request.replace("/some/sub-path/", ""));
  }

  /** Clicks a button, and gives the bytes of the file that it downloads. */
  async download(selector, name) {
    const path = join(this.files, name);
    rmSync(path, { force: true });
    await this.click(selector);
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
      const bytes = existsSync(path) && readFileSync(path);
      if (bytes.length > 0) return bytes;
    }
    throw new Error(`${name} was not downloaded`);
  }

  async leave() {
    await this.page.browserContext().close();
    await this.server.close();
  }
}
