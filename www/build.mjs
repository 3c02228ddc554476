// Builds the site from the built package: `node www/build.mjs` writes www/dist.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const common = { absWorkingDir: here, bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/** The folder of one of the package's files. */
function packaged(file) {
  return dirname(fileURLToPath(import.meta.resolve(`opinio/${file}`)));
}

/** Writes the site into an empty or new folder. */
export function build(out) {
  // The package looks for its files one folder above the script.
  const workers = ["text", "file", "jobs"].map((name) => [name, `src/worker/${name}.ts`]);
  // esbuild does not follow "opinio/worker" to the script of its threads.
  workers.push(["worker/thread", join(packaged("worker"), "worker/thread.js")]);
  const entryPoints = { main: "src/main.ts", site: "styles/site.css", ...Object.fromEntries(workers) };
  buildSync({ ...common, entryPoints, outdir: join(out, "js"), format: "esm", splitting: true });
  for (const [from, to, extension] of [
    [packaged("wasm/classifier.wasm"), "wasm", ".wasm"],
    [packaged("packs/en.sentiment.pack"), "packs", ".pack"],
    [join(here, "samples"), "samples", ".csv"],
  ]) {
    // command.wasm is the command's, under Node.
    for (const name of readdirSync(from).filter((name) => name.endsWith(extension) && name !== "command.wasm")) {
      cpSync(join(from, name), join(out, to, name));
    }
  }
  for (const name of ["index.html", "icon.svg"]) cpSync(join(here, name), join(out, name));
  cpSync(join(packaged("report.html"), "report.html"), join(out, "report.html"));
  cpSync(join(here, "samples/README.md"), join(out, "samples/credits.txt"));

  const entries = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries.map((entry) => relative(out, join(entry.parentPath, entry.name)).replaceAll(sep, "/")).sort();
  const hash = files.reduce((hash, file) => hash.update(readFileSync(join(out, file))), createHash("sha256"));
  // Every loader starts with English. The other languages are stored as they are used.
  const onDemand = files.filter((file) => /^packs\/(?!en\.)/.test(file));
  const define = {
    FILES: JSON.stringify(files.filter((file) => !onDemand.includes(file))),
    ON_DEMAND: JSON.stringify(onDemand),
    VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
  };
  buildSync({ ...common, entryPoints: ["src/offline.ts"], outdir: out, define });
}

if (resolve(process.argv[1] ?? "") === fileURLToPath(import.meta.url)) {
  rmSync(join(here, "dist"), { recursive: true, force: true });
  build(join(here, "dist"));
}
