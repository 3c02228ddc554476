import * as check from "./check.js";
/** Words and phrases with their strengths, or the result of `extractLexicon`. */
export type Words = Readonly<Record<string, number>> | ReadonlyMap<string, number> | readonly {
    word: string;
    polarity: number;
}[];
export declare const words: check.Check<Map<string, number>>;
export declare const classifierFields: {
    languages: check.Check<string[]>;
    packs: check.Check<import("./source.js").Pending[]>;
    wasm: check.Check<import("./instance.js").Compiled | import("./source.js").Pending>;
    words: check.Check<Map<string, number>>;
};
export declare const classifierOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
    words: Map<string, number>;
}>;
export declare const classifyOptions: (value: unknown) => Partial<{
    language: string;
}>;
export declare const texts: check.Check<string[]>;
