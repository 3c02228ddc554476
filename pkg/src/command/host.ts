// What the command asks of the machine, as `cli/src/host/node.rs` declares it. A failure is thrown
// as its message, and no path stands for a standard stream.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isatty } from "node:tty";
import { getSystemErrorMap } from "node:util";

const PACKS = new URL("../../packs/", import.meta.url);

/** The target of each output that is a file, by the descriptor of its draft. */
const targets = new Map<number, string>();
let shown = "";

function attempt<T>(call: () => T): T {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code, errno = 0, message } = error as NodeJS.ErrnoException;
      // Node's own message repeats the path, which may be a draft's.
      if (code !== "EAGAIN") throw code === "EPIPE" ? code : (getSystemErrorMap().get(errno)?.[1] ?? message);
      // Another process has made a standard stream non-blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function status(file: string | number): fs.BigIntStats | undefined {
  try {
    return typeof file === "number" ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

export const argv = (): string[] => process.argv.slice(1);
export const exit = (code: number): never => process.exit(code);

export function say(text: string): void {
  try {
    write(2, Buffer.from(text));
  } catch {
    // If nobody listens there, the work goes on.
  }
}

/** Shows the progress on a terminal. No stage clears it. */
export function show(stage: string, fraction: number): void {
  const line = stage && `${stage} ${Math.floor(100 * fraction)}%`;
  if (line !== shown && isatty(2)) say(`\r\x1b[K${line}`);
  shown = line;
}

export function size(path: string): number | undefined {
  const file = status(path);
  return file?.isFile() ? Number(file.size) : undefined;
}

export function identity(path: string | undefined, descriptor: number): string | undefined {
  const file = status(path ?? descriptor);
  return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
}

export const isFolder = (path: string): boolean => status(path)?.isDirectory() ?? false;

export function list(folder: string): string[] {
  const entries = attempt(() => fs.readdirSync(folder, { withFileTypes: true }));
  const linksToFolder = (entry: fs.Dirent) => entry.isSymbolicLink() && isFolder(join(folder, entry.name));
  return entries.filter((entry) => !linksToFolder(entry)).map(({ name }) => name);
}

export const open = (path?: string): number => (path === undefined ? 0 : attempt(() => fs.openSync(path, "r")));

export const read = (descriptor: number, buffer: Uint8Array): number => attempt(() => fs.readSync(descriptor, buffer));

export function write(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += attempt(() => fs.writeSync(descriptor, bytes, done));
}

export function close(descriptor: number): void {
  targets.delete(descriptor);
  if (descriptor > 2) fs.closeSync(descriptor);
}

const draftBeside = (target: string) => join(dirname(target), `.opinio-${randomUUID()}`);

/** No signal's handler can run while the wasm does, so a draft has no name that Ctrl-C could leave behind. */
export function create(path?: string): number {
  if (path === undefined) return 1;
  return attempt(() => {
    const earlier = status(path);
    if (earlier && !earlier.isFile()) return fs.openSync(path, "w");
    const target = earlier ? fs.realpathSync(path) : resolve(path);
    const draft = draftBeside(target);
    const descriptor = fs.openSync(draft, "wx+", 0o600);
    fs.unlinkSync(draft);
    targets.set(descriptor, target);
    return descriptor;
  });
}

export const isDraft = (descriptor: number): boolean => targets.has(descriptor);

export function finish(descriptor: number): void {
  const target = targets.get(descriptor);
  if (target === undefined) return;
  // From here on, a signal waits until the command has ended.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => exit(130));
  const name = draftBeside(target);
  attempt(() => {
    try {
      copy(descriptor, name, status(target)?.mode);
      fs.renameSync(name, target);
    } finally {
      fs.rmSync(name, { force: true });
    }
  });
}

function copy(from: number, name: string, mode: bigint | undefined): void {
  const [to, buffer] = [fs.openSync(name, "wx"), new Uint8Array(1 << 20)];
  if (mode !== undefined) fs.fchmodSync(to, Number(mode));
  for (let at = 0, count = 1; count > 0; at += count) {
    count = fs.readSync(from, buffer, 0, buffer.length, at);
    fs.writeFileSync(to, buffer.subarray(0, count));
  }
  fs.fdatasyncSync(to);
  fs.closeSync(to);
}

export const packNames = (): string[] =>
  fs
    .readdirSync(PACKS)
    .filter((name) => name.endsWith(".pack"))
    .sort();

export const pack = (name: string): Uint8Array => fs.readFileSync(new URL(name, PACKS));
