import { disposed, fromRust } from "./error.js";
import { Reader } from "./record.js";
import { writeUtf8 } from "./utf8.js";
const LEAST_CAPACITY = 4096;
const NO_BYTES = new Uint8Array();
const missingLanguage = (engine, length) => engine.missingLanguage(length);
export class Session {
    languages;
    #loaded;
    #supply;
    #preparing = Promise.resolve();
    #noun;
    #reader = new Reader();
    #buffer = NO_BYTES;
    constructor(noun, running, supply) {
        this.#noun = noun;
        this.#loaded = running;
        this.#supply = supply;
        this.languages = running.engine.languages();
    }
    get loaded() {
        if (this.#loaded === undefined)
            throw disposed(this.#noun);
        return this.#loaded;
    }
    get isDisposed() {
        return this.#loaded === undefined;
    }
    async prepare(texts) {
        if (!this.#supply)
            throw disposed(this.#noun);
        const { available, start } = this.#supply;
        const lacking = () => available.filter((code) => !this.languages.includes(code));
        const [unseen, needed] = [new Set(lacking()), new Set()];
        for (let index = 0; index < texts.length && unseen.size > 0; index++) {
            const code = this.ask(missingLanguage, texts[index], undefined, index).language();
            if (unseen.delete(code))
                needed.add(code);
        }
        if (needed.size === 0)
            return;
        const done = this.#preparing.then(async () => {
            const added = lacking().filter((code) => needed.has(code));
            if (added.length === 0)
                return;
            const running = await start([...this.languages, ...added]);
            if (this.isDisposed)
                throw disposed(this.#noun);
            this.#use(running);
            this.languages.push(...added);
        });
        this.#preparing = done.catch(() => { });
        return done;
    }
    ask(operation, text, options, index) {
        const { engine, memory } = this.loaded;
        const reader = this.#reader;
        try {
            if (this.#buffer.length <= 3 * text.length) {
                const units = Math.max(text.length, LEAST_CAPACITY);
                const address = engine.reserve(units);
                this.#buffer = new Uint8Array(memory.buffer, address, 3 * units);
            }
            reader.at = operation(engine, writeUtf8(text, this.#buffer), options) >>> 3;
            if (reader.at === 0)
                throw engine.failure();
        }
        catch (thrown) {
            this.#buffer = NO_BYTES;
            throw fromRust(thrown, index === undefined ? undefined : `texts[${index}]`);
        }
        if (reader.numbers.length === 0)
            reader.numbers = new Float64Array(memory.buffer);
        return reader;
    }
    dispose() {
        this.#use(undefined);
        this.#supply = undefined;
    }
    #use(running) {
        this.#loaded = running;
        this.#buffer = NO_BYTES;
        this.#reader.numbers = new Float64Array();
    }
}
