import { disposed, fromRust } from "./error.js";
import { Reader } from "./record.js";
const LEAST_CAPACITY = 4096;
const NO_BYTES = new Uint8Array();
const encoder = new TextEncoder();
export class Session {
    #loaded;
    #noun;
    #reader = new Reader();
    #buffer = NO_BYTES;
    constructor(noun, engine, memory) {
        this.#noun = noun;
        this.#loaded = { engine, memory };
    }
    get loaded() {
        if (this.#loaded === undefined)
            throw disposed(this.#noun);
        return this.#loaded;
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
            const { written } = encoder.encodeInto(text, this.#buffer);
            reader.at = operation(engine, written, options) >>> 3;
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
        this.#loaded = undefined;
        this.#buffer = NO_BYTES;
        this.#reader.numbers = new Float64Array();
    }
}
