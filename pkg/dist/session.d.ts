import type { Rust } from "../wasm/classifier.js";
import type { Memory } from "./instance.js";
import { Reader } from "./record.js";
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
export declare class Session<Engine extends Rust.Engine = Rust.Engine> {
    #private;
    /** The languages that are served. The list grows in place. */
    readonly languages: string[];
    constructor(noun: string, running: Running<Engine>, supply: Supply<Engine>);
    get loaded(): Running<Engine>;
    get isDisposed(): boolean;
    /** Loads the languages that these texts need. Until it is done, the engine works as before. */
    prepare(texts: string[]): Promise<void>;
    /** Runs an operation on a text. `index` is the text's place in a batch, for errors. */
    ask<Options>(operation: Operation<Engine, Options>, text: string, options: Options, index?: number): Reader;
    /** Lets go of the instance, whose memory is then collected. */
    dispose(): void;
}
