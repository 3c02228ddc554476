import { bind } from "../wasm/html.js";
import { guard } from "./error.js";
import { compile, compileNow, instantiate } from "./instance.js";
import { isAddress } from "./source.js";
const build = {
    name: "html",
    option: "htmlWasm",
    bind,
    url: () => new URL("../wasm/html.wasm", import.meta.url),
};
export function pageReader(own) {
    let rust;
    async function load() {
        if (rust)
            return;
        const compiled = await compile(build, own);
        rust ??= instantiate(build, compiled).rust;
    }
    return {
        ready: own && "from" in own && !isAddress(own.from) ? load() : undefined,
        load,
        read: (html, url) => guard(() => {
            rust ??= instantiate(build, compileNow(build, own)).rust;
            return rust.readPage(html, url);
        }),
    };
}
