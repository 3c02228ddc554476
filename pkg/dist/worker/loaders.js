import * as check from "../check.js";
import { analyzerFields, classifierFields, trainerOptions } from "../signatures.js";
import { absolute, read } from "../source.js";
import { Connection } from "./connection.js";
import { analyzerIn, classifierIn, trainerIn } from "./handles.js";
import { Pool } from "./pool.js";
import { LOADER } from "./protocol.js";
const threads = (value, name) => Math.floor(value) === value && value >= 1
    ? check.count(value, name)
    : check.refuse(value, name, "a whole number of 1 or more");
const classifierOptions = check.options({ ...classifierFields, threads });
const analyzerOptions = check.options({ ...analyzerFields, threads });
async function readFiles({ packs = [], wasm, htmlWasm, ...settings }) {
    const copy = async (file) => {
        const { name, bytes } = await read(file);
        return { name, bytes: new Uint8Array(bytes) };
    };
    const build = (file) => (!file || "module" in file ? file : copy(file));
    const reader = (htmlWasm && "from" in htmlWasm && absolute(htmlWasm)) || build(htmlWasm);
    const [engine, pages, ...own] = await Promise.all([build(wasm), reader, ...packs.map(copy)]);
    return { ...settings, packs: own, wasm: engine, htmlWasm: pages };
}
export function loadersOn(start) {
    const open = (noun, settings) => new Connection(start).open(noun, LOADER, noun, [settings]);
    async function pool(noun, given, threads) {
        const settings = await readFiles(given);
        return new Pool(await open(noun, settings), async (languages) => open(noun, { ...settings, languages }), threads);
    }
    return {
        async loadClassifier(options) {
            const { threads, ...settings } = classifierOptions(options);
            return classifierIn(await pool("classifier", settings, threads));
        },
        async loadAnalyzer(options) {
            const { threads, translate, ...settings } = analyzerOptions(options);
            return analyzerIn(await pool("analyzer", settings, threads), translate);
        },
        loadTrainer: async (options) => trainerIn(await open("trainer", await readFiles(trainerOptions(options)))),
    };
}
