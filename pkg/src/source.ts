// Reads a pack or a wasm file from wherever the user keeps it.

import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";

/** A file: its bytes, a response or blob that holds them, or its URL. Outside browsers a string may be a path. */
export type Source = ArrayBuffer | ArrayBufferView | Blob | Response | URL | string;

/** A file that has been read, with the name that errors give it. */
export interface Loaded {
  name: string;
  bytes: Uint8Array;
}

/** A file that has been checked as an argument, and perhaps read. */
export type Pending = Loaded | { name: string; from: Blob | Response | URL | string };

export const source: check.Check<Pending> = (value, name) => {
  if (check.isBytes(value)) return { name, bytes: check.bytes(value, name) };
  if (typeof value === "string" || check.classOf(value) === "URL") return at(value as URL | string);
  const body = value as Response & File;
  if (typeof body?.arrayBuffer === "function") return { name: body.url || body.name || name, from: body };
  return check.refuse(value, name, "bytes, a URL or a Response");
};

/** The file at a URL or a path. */
export function at(address: URL | string): Pending {
  return { name: String(address).replace(/^(data:).*/s, "$1…"), from: address };
}

/** A module of Node, Bun or Deno, found in a way that bundlers for the browser do not follow. */
export function builtIn<T>(name: string): T | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as T | undefined;
}

async function open(from: Blob | Response | URL | string): Promise<ArrayBuffer | Uint8Array> {
  if (typeof from === "string" || "href" in from) {
    const address = String(from);
    const files = builtIn<typeof import("node:fs")>("node:fs");
    const urls = builtIn<typeof import("node:url")>("node:url");
    if (!files || !urls || /^(https?|data|blob):/i.test(address)) return open(await fetch(address));
    return files.promises.readFile(/^file:/i.test(address) ? urls.fileURLToPath(address) : address);
  }
  if ("ok" in from && !from.ok) throw new Error(`the server answered ${from.status}`);
  return from.arrayBuffer();
}

export async function read(file: Pending): Promise<Loaded> {
  if ("bytes" in file) return file;
  const bytes = await open(file.from).catch((cause) => {
    throw new OpinioError("IO", `could not read ${file.name}: ${messageOf(cause)}`, { cause });
  });
  return { name: file.name, bytes: check.bytes(bytes, file.name) };
}
