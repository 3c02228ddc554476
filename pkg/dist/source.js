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
async function open(from) {
    if (typeof from === "string" || "href" in from) {
        const address = String(from);
        const files = builtIn("node:fs");
        const urls = builtIn("node:url");
        if (!files || !urls || /^(https?|data|blob):/i.test(address))
            return open(await fetch(address));
        return files.promises.readFile(/^file:/i.test(address) ? urls.fileURLToPath(address) : address);
    }
    if ("ok" in from && !from.ok)
        throw new Error(`the server answered ${from.status}`);
    return from.arrayBuffer();
}
export async function read(file) {
    if ("bytes" in file)
        return file;
    const bytes = await open(file.from).catch((cause) => {
        throw new OpinioError("IO", `could not read ${file.name}: ${messageOf(cause)}`, { cause });
    });
    return { name: file.name, bytes: check.bytes(bytes, file.name) };
}
