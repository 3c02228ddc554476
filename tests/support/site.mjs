// The site, freshly built and served from a sub-path, and a visitor who uses it.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../scripts/serve.mjs";
import { build } from "../../www/build.mjs";
import { launch } from "./browser.mjs";

const PATIENCE = 60_000;

/** Builds the site and starts a browser for it. */
export async function startSite() {
  const scratch = mkdtempSync(join(tmpdir(), "opinio-site-"));
  const folder = join(scratch, "site");
  build(folder);
  const browser = await launch();
  return {
    folder,
    /** A visitor with a profile and a server of their own, and so with nothing cached. */
    async visitor(pages) {
      const files = mkdtempSync(join(scratch, "files-"));
      const server = await serve(folder, { base: "/some/sub-path/", pages });
      const profile = await browser.createBrowserContext({
        downloadBehavior: { policy: "allow", downloadPath: files },
      });
      return new Visitor(await profile.newPage(), server, files);
    },
    async close() {
      await browser.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

class Visitor {
  /** What the page threw. */
  errors = [];

  constructor(page, server, files) {
    Object.assign(this, { page, server, files });
    page.setDefaultTimeout(PATIENCE);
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
    return this.page.$$eval(selector, (all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.textContent),
    );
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
  click(selector, text) {
    return this.page
      .locator(text ? `${selector}::-p-text(${text})` : selector)
      .setVisibility("visible")
      .click();
  }

  /** Replaces a field's text, as pasting does. */
  async paste(selector, text) {
    await this.page.$eval(selector, (field) => {
      field.focus();
      field.select();
    });
    await (text ? this.page.keyboard.sendCharacter(text) : this.page.keyboard.press("Backspace"));
  }

  /** Saves a file on the visitor's disk, and gives its path. */
  save(name, content) {
    writeFileSync(join(this.files, name), content);
    return join(this.files, name);
  }

  async choose(path, selector = "#file") {
    await (await this.page.waitForSelector(selector)).uploadFile(path);
  }

  /** Drags a file from the disk onto the page. Chromium only. */
  async drop(path) {
    const session = await this.page.createCDPSession();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Clicks a button, and gives the bytes of the file that it downloads. */
  async download(selector, name) {
    await this.click(selector);
    const path = join(this.files, name);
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
