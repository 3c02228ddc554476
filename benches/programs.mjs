// Runs the benchmarks' other processes.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { path } from "../tests/support/files.mjs";

const folder = mkdtempSync(join(tmpdir(), "opinio-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** The path of a file that goes when the run ends. */
export function scratch(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const scratchLines = (name, records) =>
  scratch(name, records.map((record) => JSON.stringify(record)).join("\n"));

function ask(program, args, job) {
  const options = { cwd: path(), input: JSON.stringify(job), encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] };
  return JSON.parse(execFileSync(program, args, options));
}

/** Installs or builds something the first time that a part needs it, and never while a clock runs. */
const prepared = new Set();
function prepare(script) {
  if (!prepared.has(script)) execFileSync("bash", ["-c", script], { cwd: path(), stdio: ["ignore", 2, 2] });
  prepared.add(script);
}

const CARGO_BENCH = ". scripts/toolchain.sh && need_rust && cargo bench --quiet --locked --bench native";

/** The figures of some jobs of native.rs. */
export const rust = (jobs) => ask("bash", ["-c", CARGO_BENCH], jobs);

/** The figures of a job of peers.py, which needs a dependency group of pyproject.toml. */
export function python(name, job, group = "peers") {
  prepare(`. scripts/toolchain.sh && need_python ${group}`);
  return ask(".toolchain/python/bin/python", ["benches/peers.py", name], job);
}

/** Runs a command under GNU time, and gives its seconds, its peak memory and what it printed. */
export function command(program, args, env = {}) {
  const options = { cwd: path(), encoding: "utf8", env: { ...process.env, ...env } };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    "time",
    ["-f", "%M", "-o", scratch("memory"), program, ...args],
    options,
  );
  if (status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`);
  return {
    seconds: (performance.now() - start) / 1000,
    bytes: 1024 * Number(readFileSync(scratch("memory"), "utf8")),
    stdout,
  };
}

/** `command` for the optimized `opinio`. */
export function opinio(args, env) {
  prepare(". scripts/toolchain.sh && need_rust && cargo build --quiet --locked --release");
  return command(resolve(path(), process.env.CARGO_TARGET_DIR ?? "target", "release/opinio"), args, env);
}
