// The hot path: copies a text into an engine's buffer, calls it, and points a reader at the answer.

import type { Rust } from "../wasm/classifier.js";
import { disposed, fromRust } from "./error.js";
import type { Memory } from "./instance.js";
import { Reader } from "./record.js";

const LEAST_CAPACITY = 4096;
const NO_BYTES = new Uint8Array();

const encoder = new TextEncoder();

/** An engine's method that reads the buffer and returns the address of a record, or 0. */
export type Operation<Engine, Options> = (engine: Engine, length: number, options: Options) => number;

export class Session<Engine extends Rust.Engine = Rust.Engine> {
  #loaded: { engine: Engine; memory: Memory } | undefined;
  readonly #noun: string;
  readonly #reader = new Reader();
  // A view loses its length when the memory grows.
  #buffer = NO_BYTES;

  constructor(noun: string, engine: Engine, memory: Memory) {
    this.#noun = noun;
    this.#loaded = { engine, memory };
  }

  get loaded(): { engine: Engine; memory: Memory } {
    if (this.#loaded === undefined) throw disposed(this.#noun);
    return this.#loaded;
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
      // A lone surrogate becomes U+FFFD, which is one unit too, so offsets hold.
      const { written } = encoder.encodeInto(text, this.#buffer);
      reader.at = operation(engine, written, options) >>> 3;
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
    this.#loaded = undefined;
    this.#buffer = NO_BYTES;
    this.#reader.numbers = new Float64Array();
  }
}
