// The HTML reader: a wasm file of its own, which is fetched when the first page is given.

import { bind, type Rust } from "../wasm/html.js";
import { guard } from "./error.js";
import { type Build, type Compiled, compile, compileNow, instantiate } from "./instance.js";
import { isAddress, type Pending } from "./source.js";

export interface PageReader {
  /** Settles once a blob or a response, which cannot be read later without waiting, has been read. */
  ready: Promise<void> | undefined;
  /** Fetches the reader, so that `read` does not block. */
  load(): Promise<void>;
  /** A page, encoded for the analyzer. If the reader is yet to be fetched, the thread waits for it. */
  read(html: string, url?: string): Uint8Array;
}

const build: Build<typeof Rust> = {
  name: "html",
  option: "htmlWasm",
  bind,
  url: () => new URL("../wasm/html.wasm", import.meta.url),
};

export function pageReader(own: Pending | Compiled | undefined): PageReader {
  let rust: typeof Rust | undefined;
  async function load(): Promise<void> {
    if (rust) return;
    const compiled = await compile(build, own);
    rust ??= instantiate(build, compiled).rust;
  }
  return {
    ready: own && "from" in own && !isAddress(own.from) ? load() : undefined,
    load,
    read: (html, url) =>
      guard(() => {
        rust ??= instantiate(build, compileNow(build, own)).rust;
        return rust.readPage(html, url);
      }),
  };
}
