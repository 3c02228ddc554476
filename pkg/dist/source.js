import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
export const source = (value, name) => {
    if (check.isBytes(value))
        return { name, bytes: check.bytes(value, name) };
    if (typeof value === "string" || check.classOf(value) === "URL")
        return at(value);
    const body = value;
    if (typeof body?.arrayBuffer === "function")
        return { name: body.url || body.name || name, from: body };
    return check.refuse(value, name, "bytes, a URL or a Response");
};
export function at(address) {
    return { name: String(address).replace(/^(data:).*/s, "$1…"), from: address };
}
export function builtIn(name) {
    return globalThis.process?.getBuiltinModule?.(name);
}
export function isAddress(from) {
    return typeof from === "string" || "href" in from;
}
export function absolute({ name, from }) {
    if (!isAddress(from))
        return undefined;
    const base = globalThis.document?.baseURI ?? globalThis.location?.href;
    return { name, from: String(base ? new URL(from, base) : from) };
}
function onDisk(address) {
    const files = builtIn("node:fs");
    const urls = builtIn("node:url");
    if (!files || !urls || /^(https?|data|blob):/i.test(address))
        return undefined;
    return { files, path: /^file:/i.test(address) ? urls.fileURLToPath(address) : address };
}
function unreadable(name, cause) {
    return new OpinioError("IO", `could not read ${name}: ${messageOf(cause)}`, { cause });
}
async function open(from) {
    if (isAddress(from)) {
        const disk = onDisk(String(from));
        return disk ? disk.files.promises.readFile(disk.path) : open(await fetch(String(from)));
    }
    if ("ok" in from && !from.ok)
        throw new Error(`the server answered ${from.status}`);
    return from.arrayBuffer();
}
export async function read(file) {
    if ("bytes" in file)
        return file;
    const bytes = await open(file.from).catch((cause) => {
        throw unreadable(file.name, cause);
    });
    return { name: file.name, bytes: check.bytes(bytes, file.name) };
}
function openNow(address) {
    const disk = onDisk(address);
    if (disk)
        return disk.files.readFileSync(disk.path);
    if (!globalThis.XMLHttpRequest)
        throw new Error("it must be fetched first: await prepare([page])");
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status >= 400)
        throw new Error(`the server answered ${request.status}`);
    const text = request.responseText;
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
export function readNow(file) {
    try {
        return "bytes" in file ? file : { name: file.name, bytes: openNow(String(file.from)) };
    }
    catch (cause) {
        throw unreadable(file.name, cause);
    }
}
