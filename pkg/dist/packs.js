import * as check from "./check.js";
import { guard, OpinioError } from "./error.js";
import { compile, instantiate, locate, wasm } from "./instance.js";
import { shipped } from "./shipped.js";
import { read, source } from "./source.js";
export const language = (value, name) => /^([a-z]{2,3})([-_]|$)/.exec(check.string(value, name).toLowerCase())?.[1] ??
    check.refuse(value, name, 'an ISO 639 code such as "en"');
export const loadFields = { languages: check.list(language), packs: check.list(source), wasm };
export function shippedLanguages() {
    return Object.keys(shipped).flatMap((name) => (name.endsWith(".sentiment") ? name.split(".", 1) : []));
}
export async function fetchShipped(languages, sections, held = []) {
    const names = new Set(languages.flatMap((code) => sections.map((section) => `${code}.${section}`)));
    const files = [...names].flatMap((name) => {
        const url = shipped[name];
        return url && !held.includes(name) ? locate(url, `packs/${name}.pack`, "packs") : [];
    });
    return Promise.all(files.map(read));
}
export function addPacks(set, packs) {
    return packs.flatMap(({ name, bytes }) => {
        const [code, ...sections] = guard(() => set.add(bytes), name);
        return sections.map((section) => `${code}.${section}`);
    });
}
export function languagesOf(sections) {
    return sections.flatMap((name) => name.split(".", 1));
}
export function bringMetaFeatures(held) {
    return languagesOf(held).some((code) => held.includes(`${code}.meta`) && !held.includes(`${code}.sentiment`));
}
export async function load(build, { languages = ["en"], packs = [], wasm }, sections) {
    const [compiled, own, early] = await Promise.all([
        compile(build, wasm),
        Promise.all(packs.map(read)),
        packs.length === 0 && fetchShipped(languages, sections([])),
    ]);
    const instance = instantiate(build, compiled);
    const set = new instance.rust.PackSet(languages);
    const held = addPacks(set, own);
    const missing = languages.find((code) => !shippedLanguages().includes(code) && !languagesOf(held).includes(code));
    if (missing) {
        const message = `no pack ships for the language "${missing}"; train one and pass it in the option "packs"`;
        throw new OpinioError("MISSING_PACK", message);
    }
    addPacks(set, early || (await fetchShipped([...languages, ...languagesOf(held)], sections(held), held)));
    return { ...instance, set, held };
}
