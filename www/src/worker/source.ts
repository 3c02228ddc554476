// Reads a file as a table. Each worker reads it for itself, so that its rows never cross the page's thread.

import type { ReadOptions, Table } from "opinio/train";
import { lastOf } from "./last.js";
import { trainer } from "./models.js";

/** A file, or a sample's name, with the way to read it. */
export interface Source {
  /** Differs whenever the rows may. */
  key: string;
  name: string;
  file: Blob | "sample";
  options: ReadOptions;
}

export interface ReadFile {
  table: Table;
  bytes: ArrayBuffer;
}

const last = lastOf<ReadFile>();

async function bytesOf({ file, name }: Source): Promise<ArrayBuffer> {
  if (file !== "sample") return file.arrayBuffer();
  const response = await fetch(new URL(`../samples/${name}`, location.href));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export function read(source: Source): Promise<ReadFile> {
  return last(source.key, async () => {
    const [reader, bytes] = await Promise.all([trainer(), bytesOf(source)]);
    return { table: reader.readTable(bytes, source.options), bytes };
  });
}

/** What tells a file from others under any name. Plain HTTP has no digests, and goes by name and size. */
export async function identify({ file, name }: Source, bytes: ArrayBuffer): Promise<string> {
  if (file === "sample") return name;
  if (!isSecureContext) return `${name} ${bytes.byteLength}`;
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** A row's filled cells beside its text, each with its column's name. */
export function otherCells({ columns, rows, textColumns }: Table, index: number): [string, string][] {
  const cells = columns.map((name, at): [string, string] => [name, rows[index]?.[at]?.trim() ?? ""]);
  return cells.filter(([name, cell]) => cell && !textColumns.includes(name));
}
