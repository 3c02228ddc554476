import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isatty } from "node:tty";
import { getSystemErrorMap } from "node:util";
const PACKS = new URL("../../packs/", import.meta.url);
const targets = new Map();
let shown = "";
function attempt(call) {
    for (;;) {
        try {
            return call();
        }
        catch (error) {
            const { code, errno = 0, message } = error;
            if (code !== "EAGAIN")
                throw code === "EPIPE" ? code : (getSystemErrorMap().get(errno)?.[1] ?? message);
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
        }
    }
}
function status(file) {
    try {
        return typeof file === "number" ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
    }
    catch {
        return undefined;
    }
}
export const argv = () => process.argv.slice(1);
export const exit = (code) => process.exit(code);
export function say(text) {
    try {
        write(2, Buffer.from(text));
    }
    catch {
    }
}
export function show(stage, fraction) {
    const line = stage && `${stage} ${Math.floor(100 * fraction)}%`;
    if (line !== shown && isatty(2))
        say(`\r\x1b[K${line}`);
    shown = line;
}
export function size(path) {
    const file = status(path);
    return file?.isFile() ? Number(file.size) : undefined;
}
export function identity(path, descriptor) {
    const file = status(path ?? descriptor);
    return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
}
export const isFolder = (path) => status(path)?.isDirectory() ?? false;
export function list(folder) {
    const entries = attempt(() => fs.readdirSync(folder, { withFileTypes: true }));
    const linksToFolder = (entry) => entry.isSymbolicLink() && isFolder(join(folder, entry.name));
    return entries.filter((entry) => !linksToFolder(entry)).map(({ name }) => name);
}
export const open = (path) => (path === undefined ? 0 : attempt(() => fs.openSync(path, "r")));
export const read = (descriptor, buffer) => attempt(() => fs.readSync(descriptor, buffer));
export function write(descriptor, bytes) {
    for (let done = 0; done < bytes.length;)
        done += attempt(() => fs.writeSync(descriptor, bytes, done));
}
export function close(descriptor) {
    targets.delete(descriptor);
    if (descriptor > 2)
        fs.closeSync(descriptor);
}
const draftBeside = (target) => join(dirname(target), `.opinio-${randomUUID()}`);
export function create(path) {
    if (path === undefined)
        return 1;
    return attempt(() => {
        const earlier = status(path);
        if (earlier && !earlier.isFile())
            return fs.openSync(path, "w");
        const target = earlier ? fs.realpathSync(path) : resolve(path);
        const draft = draftBeside(target);
        const descriptor = fs.openSync(draft, "wx+", 0o600);
        fs.unlinkSync(draft);
        targets.set(descriptor, target);
        return descriptor;
    });
}
export const isDraft = (descriptor) => targets.has(descriptor);
export function finish(descriptor) {
    const target = targets.get(descriptor);
    if (target === undefined)
        return;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
        process.on(signal, () => exit(130));
    const name = draftBeside(target);
    attempt(() => {
        try {
            copy(descriptor, name, status(target)?.mode);
            fs.renameSync(name, target);
        }
        finally {
            fs.rmSync(name, { force: true });
        }
    });
}
function copy(from, name, mode) {
    const [to, buffer] = [fs.openSync(name, "wx"), new Uint8Array(1 << 20)];
    if (mode !== undefined)
        fs.fchmodSync(to, Number(mode));
    for (let at = 0, count = 1; count > 0; at += count) {
        count = fs.readSync(from, buffer, 0, buffer.length, at);
        fs.writeFileSync(to, buffer.subarray(0, count));
    }
    fs.fdatasyncSync(to);
    fs.closeSync(to);
}
export const packNames = () => fs
    .readdirSync(PACKS)
    .filter((name) => name.endsWith(".pack"))
    .sort();
export const pack = (name) => fs.readFileSync(new URL(name, PACKS));
