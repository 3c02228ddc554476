import { guard } from "./error.js";
import { locate } from "./instance.js";
import { read } from "./source.js";
export function languagesOf(names) {
    return [...new Set(names.flatMap((name) => name.split(".", 1)))];
}
export function shippedLanguages(shipped) {
    return languagesOf(Object.keys(shipped).filter((name) => name.endsWith(".sentiment")));
}
export function shippedNames(shipped, languages, sections) {
    const names = [...new Set(languages)].flatMap((code) => sections.map((section) => `${code}.${section}`));
    return names.filter((name) => name in shipped);
}
export async function fetchShipped(shipped, name) {
    return read(locate(shipped[name], `packs/${name}.pack`, "packs"));
}
export function addPacks(set, packs) {
    return packs.flatMap(({ name, bytes }) => {
        const [code, ...sections] = guard(() => set.add(bytes), name);
        return sections.map((section) => `${code}.${section}`);
    });
}
