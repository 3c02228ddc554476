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

export function isAddress(from: Blob | Response | URL | string): from is URL | string {
  return typeof from === "string" || "href" in from;
}

/** A file at an address, in a form that another thread can read. */
export function absolute({ name, from }: Exclude<Pending, Loaded>): Pending | undefined {
  if (!isAddress(from)) return undefined;
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  return { name, from: String(base ? new URL(from, base) : from) };
}

/** The file system and a path in it, if the runtime has one and the address is in it. */
function onDisk(address: string): { files: typeof import("node:fs"); path: string } | undefined {
  const files = builtIn<typeof import("node:fs")>("node:fs");
  const urls = builtIn<typeof import("node:url")>("node:url");
  if (!files || !urls || /^(https?|data|blob):/i.test(address)) return undefined;
  return { files, path: /^file:/i.test(address) ? urls.fileURLToPath(address) : address };
}

function unreadable(name: string, cause: unknown): OpinioError {
  return new OpinioError("IO", `could not read ${name}: ${messageOf(cause)}`, { cause });
}

async function open(from: Blob | Response | URL | string): Promise<ArrayBuffer | Uint8Array> {
  if (isAddress(from)) {
    const disk = onDisk(String(from));
    return disk ? disk.files.promises.readFile(disk.path) : open(await fetch(String(from)));
  }
  if ("ok" in from && !from.ok) throw new Error(`the server answered ${from.status}`);
  return from.arrayBuffer();
}

export async function read(file: Pending): Promise<Loaded> {
  if ("bytes" in file) return file;
  const bytes = await open(file.from).catch((cause) => {
    throw unreadable(file.name, cause);
  });
  return { name: file.name, bytes: check.bytes(bytes, file.name) };
}

function openNow(address: string): Uint8Array {
  const disk = onDisk(address);
  if (disk) return disk.files.readFileSync(disk.path);
  if (!globalThis.XMLHttpRequest) throw new Error("it must be fetched first: await prepare([page])");
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  // A window may wait only for text. In this encoding, a character's low byte is the file's byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status >= 400) throw new Error(`the server answered ${request.status}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** As `read` for bytes or an address, but the thread waits. */
export function readNow(file: Pending): Loaded {
  try {
    return "bytes" in file ? file : { name: file.name, bytes: openNow(String(file.from)) };
  } catch (cause) {
    throw unreadable(file.name, cause);
  }
}
