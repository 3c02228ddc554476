// Installs the packed tarball into a copy of `project`, outside the checkout, and runs it in each
// runtime and bundler. CONSUMERS names a folder to keep the copy in between runs.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { serve } from "../../scripts/serve.mjs";
import { launch } from "../support/browser.mjs";
import { path } from "../support/files.mjs";
import { STRICT } from "../support/page.mjs";

const DIRECT = "negative screen review";
const EXPECTED = `${DIRECT} positive`;

const project = process.env.CONSUMERS ?? mkdtempSync(join(tmpdir(), "opinio-"));
const env = {
  ...process.env,
  PATH: join(project, "node_modules/.bin") + delimiter + process.env.PATH,
  NEXT_TELEMETRY_DISABLED: "1",
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
};

/** Runs a command whose arguments hold no spaces, but for those that follow it. */
async function run(command, more = [], cwd = project) {
  const [program, ...args] = command.split(" ");
  const { stdout } = await promisify(execFile)(program, [...args, ...more], { cwd, env, timeout: 600_000 }).catch(
    (error) => assert.fail(`${error.message}\n${error.stdout}`),
  );
  return stdout.trim();
}

/** Starts a server that stops with the test, and gives the address that it prints. */
async function start(context, command) {
  const [program, ...args] = command.split(" ");
  const server = spawn(program, args, { cwd: project, env, stdio: ["pipe", "pipe", "inherit"] });
  context.after(() => server.kill() && once(server, "exit"));
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters(line));
    if (url) return url[0];
  }
  assert.fail(`${command} ended without an address`);
}

/** Serves a folder of the project from a sub-path, under the strict policy. */
async function host(context, folder, pages) {
  const server = await serve(join(project, folder), { base: "/site/", headers: STRICT, pages });
  context.after(server.close);
  return server.url;
}

/** The text of a page's output, once it is there and the page's review is tagged. */
async function visit(url, browser = chromium, done = "[data-label=positive] ~ output:not(:empty)") {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  const read = async () => {
    await page.goto(url, { timeout: 120_000 });
    return (await page.waitForSelector(done, { timeout: 120_000 })).evaluate((output) => output.textContent);
  };
  return Promise.race([read(), failed]).finally(() => page.close());
}

cpSync(join(import.meta.dirname, "project"), project, { recursive: true });
const tarball = join(project, await run("npm pack --silent --pack-destination", [project], path()));
rmSync(join(project, "node_modules/opinio"), { recursive: true, force: true });
await run("npm install --no-save --no-audit --no-fund --prefer-offline", [tarball]);
const html = readFileSync(join(project, "index.html"), "utf8");
const chromium = await launch();
after(async () => {
  await chromium.close();
  if (!process.env.CONSUMERS) rmSync(project, { recursive: true });
});

test("publint and attw pass, and the package depends on nothing", async () => {
  await run("publint --strict", [tarball]);
  // The report is a page, and has no types.
  await run("attw --profile esm-only", [tarball, "--exclude-entrypoints", "report.html"]);
  const manifest = JSON.parse(readFileSync(join(project, "node_modules/opinio/package.json")));
  assert.deepEqual(
    [manifest.dependencies, manifest.peerDependencies, manifest.scripts],
    [undefined, undefined, undefined],
  );
});

test("TypeScript", () => run("tsc --strict --noEmit --module nodenext --target es2022 types.ts"));

test("an install from a git URL", async () => {
  const folder = join(project, "from-git");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  cpSync(join(project, "require.cjs"), join(folder, "require.cjs"));
  await run("npm install --no-save --no-audit --no-fund", [`git+${pathToFileURL(path())}`], folder);
  assert.equal(await run("node require.cjs", [], folder), "positive");
});

test("Node, by import", async () => assert.equal(await run("node import.js"), EXPECTED));
test("Node, by require", async () => assert.equal(await run("node require.cjs"), "positive"));
test("Bun", async () => assert.equal(await run("bun import.js"), EXPECTED));
test("Deno", async () => assert.equal(await run("deno run --allow-read import.js"), EXPECTED));

test("workerd", async () => {
  const loaders = "--loader:.wasm=copy --loader:.pack=copy --asset-names=[name]";
  await run(`esbuild workerd/index.js --bundle --format=esm --conditions=workerd ${loaders} --outdir=workerd/out`);
  assert.match(
    await run("workerd test workerd/config.capnp"),
    /result: positive; .*pass opinio\/packs\/en\.sentiment\.pack/,
  );
});

for (const name of ["chromium", "firefox"]) {
  test(`a plain module script in ${name}`, async (context) => {
    const browser = name === "chromium" ? chromium : await launch(name);
    if (browser !== chromium) context.after(() => browser.close());
    const byPath = (file) =>
      readFileSync(join(project, file), "utf8").replace(
        /"opinio\/?(\w*)"/g,
        (_, entry) => `"./node_modules/opinio/pkg/dist/${entry || "index"}.js"`,
      );
    const url = await host(context, ".", { "page.js": byPath("page.js"), "run.js": byPath("run.js") });
    assert.equal(await visit(url, browser), EXPECTED);
  });
}

test("Vite, in development", async (context) => {
  assert.equal(await visit(await start(context, "vite --host 127.0.0.1 --force")), EXPECTED);
});

test("Vite, built", async (context) => {
  await run("vite build --base ./ --outDir vite-out");
  assert.equal(await visit(await host(context, "vite-out")), EXPECTED);
});

test("webpack", async (context) => {
  const webpack = promisify(createRequire(join(project, "package.json"))("webpack"));
  const output = { path: join(project, "webpack-out"), filename: "[name].js", clean: true };
  const stats = await webpack({
    mode: "production",
    context: project,
    entry: { page: "./page.js" },
    output,
    performance: false,
  });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
  assert.equal(
    await visit(await host(context, "webpack-out", { "index.html": html.replace('type="module"', "defer") })),
    EXPECTED,
  );
});

test("webpack, for Node", async () => {
  const webpack = promisify(createRequire(join(project, "package.json"))("webpack"));
  const output = { path: join(project, "webpack-node"), filename: "[name].cjs", clean: true };
  const stats = await webpack({ mode: "production", target: "node", context: project, entry: "./import.js", output });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
  assert.equal(await run("node webpack-node/main.cjs"), EXPECTED);
});

/** The packs and wasm files below a folder of the project, without their hashes. */
const emitted = (folder) =>
  readdirSync(join(project, folder), { recursive: true })
    .flatMap((file) => /([a-z.]+)[^/]*\.(pack|wasm)$/.exec(file)?.slice(1).join(".") ?? [])
    .toSorted();

test("Vite and webpack emit only the languages that a page imports", async (context) => {
  const webpack = promisify(createRequire(join(project, "package.json"))("webpack"));
  const output = { path: join(project, "slim/webpack"), filename: "page.js", assetModuleFilename: "[name][ext]" };
  await webpack({ mode: "production", context: project, entry: "./slim/page.js", output, performance: false });
  await run("vite build slim --base ./ --outDir vite");
  const files = ["de.network.pack", "de.sentiment.pack", "en.network.pack", "en.sentiment.pack"];
  for (const folder of ["slim/webpack", "slim/vite"]) {
    assert.deepEqual(emitted(folder), ["classifier.wasm", ...files]);
    const pages = folder === "slim/vite" ? {} : { "index.html": html.replace('type="module"', "defer") };
    assert.equal(await visit(await host(context, folder, pages), chromium, "output:not(:empty)"), "negative");
  }
});

test("esbuild", async (context) => {
  await run(
    "esbuild esbuild/page.js --bundle --format=esm --loader:.wasm=file --loader:.pack=file --outdir=esbuild/out",
  );
  assert.equal(
    await visit(await host(context, "esbuild/out", { "index.html": html }), chromium, "output:not(:empty)"),
    "positive",
  );
});

test("Next.js, in a page and in a route", async (context) => {
  await run("next build next");
  const url = await start(context, "next start next --hostname 127.0.0.1 --port 0");
  assert.equal(await visit(url), EXPECTED);
  assert.equal(await (await fetch(`${url}/api`)).text(), DIRECT);
});
