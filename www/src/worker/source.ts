// Reads a file as a table. Each worker reads it for itself, so that its rows never cross the page's thread.

import type { ReadOptions, Table } from "opinio/train";
import { lastOf, trainer } from "./models.js";

/** A file, or a sample's name, with the way to read it. */
export interface Source {
  /** Differs whenever the rows may. */
  key: string;
  name: string;
  file: Blob | "sample";
  options: ReadOptions;
}

export interface Read {
  table: Table;
  texts: string[];
  /** The same source in memory, where a change on the disk cannot reach it. */
  source: Source;
}

const last = lastOf<Read>();

async function bytesOf({ file, name }: Source): Promise<ArrayBuffer> {
  if (file !== "sample") return file.arrayBuffer();
  const response = await fetch(new URL(`../samples/${name}`, location.href));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export function read(source: Source): Promise<Read> {
  return last(source.key, async () => {
    const [reader, bytes] = await Promise.all([trainer(), bytesOf(source)]);
    const table = reader.readTable(bytes, source.options);
    const column = table.columns.indexOf(table.chosen.text);
    const file = source.file === "sample" ? source.file : new Blob([bytes]);
    return { table, texts: table.rows.map((row) => row[column] ?? ""), source: { ...source, file } };
  });
}
