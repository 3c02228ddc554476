import { guard, OpinioError } from "./error.js";
import { compile, instantiate } from "./instance.js";
import { addPacks, fetchShipped, languagesOf, shippedLanguages, shippedNames } from "./packs.js";
import { Session } from "./session.js";
import { read } from "./source.js";
export async function openSession({ build, sections, readPage, create }, { languages = ["en"], packs = [], wasm, words = new Map(), model, method }, shipped) {
    const [isFast, metaFeatures] = [model === "fast", method && method === "meta-features"];
    const downloads = new Map();
    function download(name) {
        const file = downloads.get(name) ?? fetchShipped(shipped, name);
        downloads.set(name, file);
        file.catch(() => downloads.delete(name));
        return file;
    }
    const sure = sections.filter((section) => (section === "meta" ? metaFeatures : section !== "network" || !isFast));
    if (packs.length === 0)
        shippedNames(shipped, languages, sure).forEach(download);
    const copy = ({ name, bytes }) => ({ name, bytes: new Uint8Array(bytes) });
    const [compiled, ...own] = await Promise.all([compile(build, wasm), ...packs.map((pack) => read(pack).then(copy))]);
    async function start(wanted) {
        const { rust, memory } = instantiate(build, compiled, readPage);
        const ownSet = new rust.PackSet([]);
        const brought = languagesOf(addPacks(ownSet, own));
        const lacking = wanted.find((code) => ![...shippedLanguages(shipped), ...brought].includes(code));
        if (lacking) {
            const message = `no pack ships for the language "${lacking}"; train one and pass it in the option "packs"`;
            throw new OpinioError("MISSING_PACK", message);
        }
        const selection = new rust.Selection(ownSet, metaFeatures, isFast);
        const takes = (name) => selection.takes(...name.split("."));
        const files = await Promise.all(shippedNames(shipped, [...wanted, ...brought], sections)
            .filter(takes)
            .map(download));
        const set = new rust.PackSet([...wanted, ...brought]);
        addPacks(set, files);
        const usesMetaFeatures = selection.usesMetaFeatures();
        const engine = guard(() => create(rust, selection.packs(set), [...words.keys()], [...words.values()], usesMetaFeatures));
        const unserved = wanted.find((code) => !engine.languages().includes(code));
        if (unserved) {
            const section = metaFeatures ? "meta" : "sentiment";
            throw new OpinioError("MISSING_PACK", `no pack has a ${section} section for the language "${unserved}"`);
        }
        return { engine, memory };
    }
    const available = shippedLanguages(shipped).filter((code) => !metaFeatures || `${code}.meta` in shipped);
    return new Session(build.name, await start(languages), { available, start });
}
