// Pages that use the built package as plain modules, under a strict Content-Security-Policy.

import { serve } from "../../scripts/serve.mjs";
import { path } from "./files.mjs";

export const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** Opens a page with this body, beside `pkg/`. It closes with the test. */
export async function open(context, browser, body = "", pages = {}) {
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="icon.svg"><title>Test</title>${body}`;
  const server = await serve(path("pkg"), {
    headers: STRICT,
    pages: { "index.html": html, "icon.svg": "<svg/>", ...pages },
  });
  const page = await browser.newPage();
  context.after(() => page.close().then(server.close));
  await page.goto(server.url);
  return { page, requests: server.requests };
}
