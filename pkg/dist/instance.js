import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
import { read, readNow, source } from "./source.js";
export const wasm = (value, name) => check.classOf(value) === "WebAssembly.Module" ? { name, module: value } : source(value, name);
export function locate(url, file, option) {
    try {
        return { name: String(url()), from: url() };
    }
    catch (cause) {
        const message = `opinio cannot find its own files here; pass opinio/${file} in the option "${option}"`;
        throw new OpinioError("IO", message, { cause });
    }
}
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
function badWasm(file, build, cause) {
    const lack = globalThis.WebAssembly ? "WebAssembly SIMD" : "WebAssembly";
    const message = globalThis.WebAssembly?.validate(Uint8Array.from(SIMD))
        ? `${file.name} does not load as opinio's ${build.name}.wasm: ${messageOf(cause)}`
        : `this browser or runtime lacks ${lack}; opinio needs Chrome or Edge 115, Firefox 114, Safari 16.4 or later`;
    return new OpinioError("BAD_WASM", message, { cause });
}
async function compileFile(file, build) {
    try {
        return { name: file.name, module: await WebAssembly.compile(file.bytes) };
    }
    catch (cause) {
        throw badWasm(file, build, cause);
    }
}
function shippedFile({ url, name, option = "wasm" }) {
    return locate(url, `wasm/${name}.wasm`, option);
}
export async function compile(build, own) {
    if (own)
        return "module" in own ? own : compileFile(await read(own), build);
    build.compiled ??= compile(build, shippedFile(build)).catch((error) => {
        build.compiled = undefined;
        throw error;
    });
    build.module ??= await build.compiled;
    return build.module;
}
export function compileNow(build, own) {
    if (own && "module" in own)
        return own;
    if (!own && build.module)
        return build.module;
    const file = readNow(own ?? shippedFile(build));
    try {
        const compiled = { name: file.name, module: new WebAssembly.Module(file.bytes) };
        if (!own)
            build.module = compiled;
        return compiled;
    }
    catch (cause) {
        throw badWasm(file, build, cause);
    }
}
export function instantiate(build, compiled, readPage) {
    const rust = build.bind(readPage);
    try {
        return { rust, memory: rust.initSync({ module: compiled.module }).memory };
    }
    catch (cause) {
        throw badWasm(compiled, build, cause);
    }
}
