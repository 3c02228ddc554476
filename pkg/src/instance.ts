// Compiles a wasm build once, and gives each handle an instance of its own, so that handles cannot
// disturb each other and their memory goes when they go.

import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
import { type Loaded, type Pending, read, readNow, source } from "./source.js";

/** The analyzer's import. */
export type ReadPage = (html: string, url?: string) => Uint8Array;

/** One of the wasm builds. */
export interface Build<Exports> {
  name: string;
  /** The option that takes the user's copy of it; "wasm" by default. */
  option?: string;
  bind: (readPage?: ReadPage) => Exports & { initSync(options: { module: object }): { memory: Memory } };
  url: () => URL;
  /** The shipped file, while it compiles and afterwards. */
  compiled?: Promise<Compiled> | undefined;
  module?: Compiled;
}

/** A `WebAssembly.Module`, with the name that errors give it. */
export interface Compiled {
  name: string;
  module: object;
}

export interface Memory {
  buffer: ArrayBuffer;
}

export interface Instance<Exports> {
  rust: Exports;
  memory: Memory;
}

export const wasm: check.Check<Pending | Compiled> = (value, name) =>
  check.classOf(value) === "WebAssembly.Module" ? { name, module: value as object } : source(value, name);

/** The address of a file that ships with the package, which some bundlers and runtimes cannot give. */
export function locate(url: () => URL, file: string, option: string): Pending {
  try {
    return { name: String(url()), from: url() };
  } catch (cause) {
    const message = `opinio cannot find its own files here; pass opinio/${file} in the option "${option}"`;
    throw new OpinioError("IO", message, { cause });
  }
}

/** A module with one function type, which takes a 128-bit vector. */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

function badWasm(file: { name: string }, build: { name: string }, cause: unknown): OpinioError {
  const lack = globalThis.WebAssembly ? "WebAssembly SIMD" : "WebAssembly";
  const message = globalThis.WebAssembly?.validate(Uint8Array.from(SIMD))
    ? `${file.name} does not load as opinio's ${build.name}.wasm: ${messageOf(cause)}`
    : `this browser or runtime lacks ${lack}; opinio needs Chrome or Edge 115, Firefox 114, Safari 16.4 or later`;
  return new OpinioError("BAD_WASM", message, { cause });
}

async function compileFile(file: Loaded, build: { name: string }): Promise<Compiled> {
  try {
    return { name: file.name, module: await WebAssembly.compile(file.bytes as Uint8Array<ArrayBuffer>) };
  } catch (cause) {
    throw badWasm(file, build, cause);
  }
}

function shippedFile<Exports>({ url, name, option = "wasm" }: Build<Exports>): Pending {
  return locate(url, `wasm/${name}.wasm`, option);
}

/** Compiles the user's copy of a build, or else the shipped one. A failure is not remembered. */
export async function compile<Exports>(build: Build<Exports>, own?: Pending | Compiled): Promise<Compiled> {
  if (own) return "module" in own ? own : compileFile(await read(own), build);
  build.compiled ??= compile(build, shippedFile(build)).catch((error) => {
    build.compiled = undefined;
    throw error;
  });
  build.module ??= await build.compiled;
  return build.module;
}

/** As `compile`, but the thread waits. */
export function compileNow<Exports>(build: Build<Exports>, own?: Pending | Compiled): Compiled {
  if (own && "module" in own) return own;
  if (!own && build.module) return build.module;
  const file = readNow(own ?? shippedFile(build));
  try {
    const compiled = { name: file.name, module: new WebAssembly.Module(file.bytes as Uint8Array<ArrayBuffer>) };
    if (!own) build.module = compiled;
    return compiled;
  } catch (cause) {
    throw badWasm(file, build, cause);
  }
}

export function instantiate<Exports>(
  build: Build<Exports>,
  compiled: Compiled,
  readPage?: ReadPage,
): Instance<Exports> {
  const rust = build.bind(readPage);
  try {
    // The glue's asynchronous start names `Response`, which makes Node load its whole HTTP client.
    return { rust, memory: rust.initSync({ module: compiled.module }).memory };
  } catch (cause) {
    throw badWasm(compiled, build, cause);
  }
}
