import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";
import { read, source } from "./source.js";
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
function badWasm(file, build, cause) {
    const message = `${file.name} does not load as opinio's ${build.name}.wasm: ${messageOf(cause)}`;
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
export async function compile(build, own) {
    if (own)
        return "module" in own ? own : compileFile(await read(own), build);
    build.compiled ??= compile(build, locate(build.url, `wasm/${build.name}.wasm`, "wasm")).catch((error) => {
        build.compiled = undefined;
        throw error;
    });
    return build.compiled;
}
export function instantiate(build, compiled) {
    const rust = build.bind();
    try {
        return { rust, memory: rust.initSync({ module: compiled.module }).memory };
    }
    catch (cause) {
        throw badWasm(compiled, build, cause);
    }
}
