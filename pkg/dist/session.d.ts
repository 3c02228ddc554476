import type { Rust } from "../wasm/classifier.js";
import type { Memory } from "./instance.js";
import { Reader } from "./record.js";
/** An engine's method that reads the buffer and returns the address of a record, or 0. */
export type Operation<Engine, Options> = (engine: Engine, length: number, options: Options) => number;
export declare class Session<Engine extends Rust.Engine = Rust.Engine> {
    #private;
    constructor(noun: string, engine: Engine, memory: Memory);
    get loaded(): {
        engine: Engine;
        memory: Memory;
    };
    /** Runs an operation on a text. `index` is the text's place in a batch, for errors. */
    ask<Options>(operation: Operation<Engine, Options>, text: string, options: Options, index?: number): Reader;
    /** Lets go of the instance, whose memory is then collected. */
    dispose(): void;
}
