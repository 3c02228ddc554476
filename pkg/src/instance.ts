// Compiles a wasm build once, and gives each handle an instance of its own, so that handles cannot
// disturb each other and their memory goes when they go.

import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
import { type Loaded, type Pending, read, source } from "./source.js";

/** One of the three wasm builds. */
export interface Build<Exports> {
  name: string;
  bind: () => Exports & { initSync(options: { module: object }): { memory: Memory } };
  url: () => URL;
  compiled?: Promise<Compiled> | undefined;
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

function badWasm(file: { name: string }, build: { name: string }, cause: unknown): OpinioError {
  const message = `${file.name} does not load as opinio's ${build.name}.wasm: ${messageOf(cause)}`;
  return new OpinioError("BAD_WASM", message, { cause });
}

async function compileFile(file: Loaded, build: { name: string }): Promise<Compiled> {
  try {
    return { name: file.name, module: await WebAssembly.compile(file.bytes as Uint8Array<ArrayBuffer>) };
  } catch (cause) {
    throw badWasm(file, build, cause);
  }
}

/** Compiles the user's copy of a build, or else the shipped one. A failure is not remembered. */
export async function compile<Exports>(build: Build<Exports>, own?: Pending | Compiled): Promise<Compiled> {
  if (own) return "module" in own ? own : compileFile(await read(own), build);
  build.compiled ??= compile(build, locate(build.url, `wasm/${build.name}.wasm`, "wasm")).catch((error) => {
    build.compiled = undefined;
    throw error;
  });
  return build.compiled;
}

export function instantiate<Exports>(build: Build<Exports>, compiled: Compiled): Instance<Exports> {
  const rust = build.bind();
  try {
    // The glue's asynchronous start names `Response`, which makes Node load its whole HTTP client.
    return { rust, memory: rust.initSync({ module: compiled.module }).memory };
  } catch (cause) {
    throw badWasm(compiled, build, cause);
  }
}
