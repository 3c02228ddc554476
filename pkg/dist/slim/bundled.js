import * as check from "../check.js";
import { shippedLanguages } from "../packs.js";
const modules = check.list((value, name) => check.classOf(value) === "Object" ? value : check.refuse(value, name, "a language's module"));
export function unbundle(options) {
    const { bundled, languages, ...rest } = options ?? {};
    const shipped = Object.assign({}, ...modules(bundled, "bundled"));
    return [shipped, { ...rest, languages: languages ?? shippedLanguages(shipped) }];
}
