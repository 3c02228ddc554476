// `npx opinio` does what the native command does. `cargo test` builds the native side.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { path } from "../support/files.mjs";

const NATIVE = [resolve(path(), process.env.CARGO_TARGET_DIR ?? "target", "debug/opinio")];
const NPX = [process.execPath, path(JSON.parse(readFileSync(path("package.json"), "utf8")).bin.opinio)];

const folder = mkdtempSync(join(tmpdir(), "opinio-"));
after(() => rmSync(folder, { recursive: true }));
cpSync(path("tests/fixtures/files"), folder, { recursive: true });
cpSync(path("tests/fixtures/pages"), join(folder, "pages"), { recursive: true });
cpSync(path("www/samples/products.csv"), join(folder, "products.csv"));

function run([program, ...first], line, options) {
  const args = line.split(" ");
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args], { cwd: folder, ...options });
  const written = status === 0 && args.includes("-o") && readFileSync(resolve(folder, args[args.indexOf("-o") + 1]));
  return { status, stdout: String(stdout), stderr: String(stderr), written };
}

const LINES = {
  "tag pros-cons-ru.csv": 0,
  "tag formatted-cells.xlsx -o out.xlsx": 0,
  [`tag pound-1252.csv pages -o ${join(folder, "out.json")}`]: 0,
  "tag - --model fast": 0,
  "eval shop-export.csv": 0,
  "train products.csv -o own.pack": 0,
  "index repeated-id.csv pages -o all.catalog": 0,
  "recommend all.catalog kettle": 0,
  "tag cut-character.csv": 1,
  "tag sorting.csv -o ./sorting.csv": 1,
  "tag --help": 0,
  "tag --no-such-option": 2,
};
for (const [line, status] of Object.entries(LINES)) {
  test(`opinio ${line.replace(folder, "")}`, () => {
    const options = { input: line.startsWith("tag - ") ? "I love it\nУжасный чайник\n".repeat(3000) : "" };
    const native = run(NATIVE, line, options);
    assert.equal(native.status, status, native.stderr);
    assert.deepEqual(run(NPX, line, options), native);
  });
}

test("a missing file is named, and a redirected input is not replaced", () => {
  assert.match(run(NPX, "tag missing.csv").stderr, /^opinio: missing.csv: .*no such file/);
  assert.equal(run(NPX, "tag sorting.csv -o no/out.csv").stderr, "opinio: no/out.csv: no such file or directory\n");
  const stdio = [openSync(join(folder, "sorting.csv")), "pipe", "pipe"];
  assert.match(run(NPX, "tag - -o sorting.csv", { stdio }).stderr, /replace this input/);
});

test("Ctrl-C leaves no draft", async () => {
  const before = readdirSync(folder);
  const child = spawn(NPX[0], [NPX[1], "tag", "-", "-o", "never.csv"], { cwd: folder });
  // More than a pipe holds, so the command is at work once this is written.
  await new Promise((written) => child.stdin.write("A fine kettle\n".repeat(50_000), written));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  assert.deepEqual(readdirSync(folder), before);
});

test("a reader that has had enough ends the run quietly", async () => {
  const child = spawn(NPX[0], [NPX[1], "tag", "products.csv"], { cwd: folder });
  child.stdout.destroy();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});
