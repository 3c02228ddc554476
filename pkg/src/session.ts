// A handle's engine, and the hot path: it copies a text into an engine's buffer, calls it, and points a reader at the answer.

import type { Rust } from "../wasm/classifier.js";
import { disposed, fromRust } from "./error.js";
import type { Memory } from "./instance.js";
import { Reader } from "./record.js";
import { writeUtf8 } from "./utf8.js";

const LEAST_CAPACITY = 4096;
const NO_BYTES = new Uint8Array();

/** An engine's method that reads the buffer and returns the address of a record, or 0. */
export type Operation<Engine, Options> = (engine: Engine, length: number, options: Options) => number;

/** An engine in its instance. */
export interface Running<Engine> {
  engine: Engine;
  memory: Memory;
}

/** The languages that can be added, and the way to an engine that serves them. */
export interface Supply<Engine> {
  available: string[];
  start(languages: string[]): Promise<Running<Engine>>;
}

const missingLanguage: Operation<Rust.Engine, undefined> = (engine, length) => engine.missingLanguage(length);

export class Session<Engine extends Rust.Engine = Rust.Engine> {
  /** The languages that are served. The list grows in place. */
  readonly languages: string[];
  #loaded: Running<Engine> | undefined;
  #supply: Supply<Engine> | undefined;
  #preparing: Promise<unknown> = Promise.resolve();
  readonly #noun: string;
  readonly #reader = new Reader();
  // A view loses its length when the memory grows.
  #buffer = NO_BYTES;

  constructor(noun: string, running: Running<Engine>, supply: Supply<Engine>) {
    this.#noun = noun;
    this.#loaded = running;
    this.#supply = supply;
    this.languages = running.engine.languages();
  }

  get loaded(): Running<Engine> {
    if (this.#loaded === undefined) throw disposed(this.#noun);
    return this.#loaded;
  }

  get isDisposed(): boolean {
    return this.#loaded === undefined;
  }

  /** Loads the languages that these texts need. Until it is done, the engine works as before. */
  async prepare(texts: string[]): Promise<void> {
    if (!this.#supply) throw disposed(this.#noun);
    const { available, start } = this.#supply;
    const lacking = () => available.filter((code) => !this.languages.includes(code));
    const [unseen, needed] = [new Set(lacking()), new Set<string>()];
    for (let index = 0; index < texts.length && unseen.size > 0; index++) {
      const code = this.ask(missingLanguage, texts[index] as string, undefined, index).language();
      if (unseen.delete(code)) needed.add(code);
    }
    if (needed.size === 0) return;
    const done = this.#preparing.then(async () => {
      const added = lacking().filter((code) => needed.has(code));
      if (added.length === 0) return;
      const running = await start([...this.languages, ...added]);
      if (this.isDisposed) throw disposed(this.#noun);
      this.#use(running);
      this.languages.push(...added);
    });
    this.#preparing = done.catch(() => {});
    return done;
  }

  /** Runs an operation on a text. `index` is the text's place in a batch, for errors. */
  ask<Options>(operation: Operation<Engine, Options>, text: string, options: Options, index?: number): Reader {
    const { engine, memory } = this.loaded;
    const reader = this.#reader;
    try {
      if (this.#buffer.length <= 3 * text.length) {
        const units = Math.max(text.length, LEAST_CAPACITY);
        const address = engine.reserve(units);
        this.#buffer = new Uint8Array(memory.buffer, address, 3 * units);
      }
      reader.at = operation(engine, writeUtf8(text, this.#buffer), options) >>> 3;
      if (reader.at === 0) throw engine.failure();
    } catch (thrown) {
      this.#buffer = NO_BYTES;
      throw fromRust(thrown, index === undefined ? undefined : `texts[${index}]`);
    }
    if (reader.numbers.length === 0) reader.numbers = new Float64Array(memory.buffer);
    return reader;
  }

  /** Lets go of the instance, whose memory is then collected. */
  dispose(): void {
    this.#use(undefined);
    this.#supply = undefined;
  }

  #use(running: Running<Engine> | undefined): void {
    this.#loaded = running;
    this.#buffer = NO_BYTES;
    this.#reader.numbers = new Float64Array();
  }
}
