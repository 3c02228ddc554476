// A page in Chromium that can import the built package from ./dist, and ./operations.js.

import { buildSync } from "esbuild";
import { serve } from "../scripts/serve.mjs";
import { launch } from "../tests/support/browser.mjs";
import { path } from "../tests/support/files.mjs";

/** Calls `use` with the page and the list of paths that it has requested. */
export async function inChromium(use) {
  const { outputFiles } = buildSync({
    entryPoints: [path("benches/operations.mjs")],
    bundle: true,
    format: "esm",
    write: false,
  });
  // Isolation gives the page a fine clock.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const pages = { "index.html": "<!doctype html>", "operations.js": outputFiles[0].text };
  const [server, browser] = [await serve(path("pkg"), { headers, pages }), await launch()];
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return await use(page, server.requests);
  } finally {
    await browser.close();
    await server.close();
  }
}
