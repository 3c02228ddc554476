// Builds the report's template, one file with its script and styles in it: `node www/report/build.mjs` writes
// pkg/report.html. The command and the site put a summary in place of OPINIO_REPORT_DATA.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const here = import.meta.dirname;

/** @param {string} entry */
function bundled(entry) {
  const options = { absWorkingDir: here, bundle: true, minify: true, target: "es2022" };
  return buildSync({ ...options, entryPoints: [entry], write: false }).outputFiles[0].text.trim();
}

/** @param {string} source */
const allowed = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const [script, style] = [bundled("main.ts"), bundled("report.css")];
const template = readFileSync(join(here, "index.html"), "utf8")
  .replace("POLICY", `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}`)
  .replace('id="data">', "$&OPINIO_REPORT_DATA")
  .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
  .replace('<script src="main.ts">', () => `<script>${script}`);

const file = join(here, "../../pkg/report.html");
if (process.argv[2] !== "--check") writeFileSync(file, template);
else if (readFileSync(file, "utf8") !== template) process.exitCode = 1;
