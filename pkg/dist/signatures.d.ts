import * as check from "./check.js";
import type { Translate } from "./collect.js";
/** Words and phrases with their strengths, or the result of `extractLexicon`. */
export type Words = Readonly<Record<string, number>> | ReadonlyMap<string, number> | readonly {
    word: string;
    polarity: number;
}[];
export declare const strings: check.Check<string[]>;
export declare const classifierFields: {
    languages: check.Check<string[]>;
    packs: check.Check<import("./source.js").Pending[]>;
    wasm: check.Check<import("./instance.js").Compiled | import("./source.js").Pending>;
    words: check.Check<Map<string, number>>;
    model: check.Check<"default" | "fast">;
};
export declare const classifierOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
    words: Map<string, number>;
    model: "default" | "fast";
}>;
export declare const classifyOptions: (value: unknown) => Partial<{
    language: string;
}>;
export declare const analyzerFields: {
    languages: check.Check<string[]>;
    packs: check.Check<import("./source.js").Pending[]>;
    wasm: check.Check<import("./instance.js").Compiled | import("./source.js").Pending>;
    words: check.Check<Map<string, number>>;
    model: check.Check<"default" | "fast">;
    htmlWasm: check.Check<import("./instance.js").Compiled | import("./source.js").Pending>;
    method: check.Check<"default" | "meta-features">;
    translate: check.Check<Translate>;
};
export declare const analyzerOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
    words: Map<string, number>;
    model: "default" | "fast";
    htmlWasm: import("./instance.js").Compiled | import("./source.js").Pending;
    method: "default" | "meta-features";
    translate: Translate;
}>;
export declare const analyzeOptions: (value: unknown) => Partial<{
    keywords: number;
    language: string;
}>;
declare const page: check.Check<{
    html: string;
    url: string | undefined;
}>;
/** A text or a page, also from within the result of `collect`. */
export declare function input(value: unknown, name?: string): string | ReturnType<typeof page>;
export declare const inputs: check.Check<(string | {
    html: string;
    url: string | undefined;
})[]>;
export declare const items: check.Check<{
    text: string | undefined;
    html: string | undefined;
    url: string | undefined;
    label: "negative" | "neutral" | "positive" | undefined;
    id: string;
}[]>;
export declare const context: check.Check<{
    text: string | undefined;
    html: string | undefined;
    url: string | undefined;
    label: "negative" | "neutral" | "positive" | undefined;
    id: string | undefined;
    weight: number | undefined;
}[]>;
export declare const indexOptions: (value: unknown) => Partial<{
    topics: number | "shipped";
}>;
export declare const recommendOptions: (value: unknown) => Partial<{
    limit: number;
    sentiment: "any" | "negative" | "neutral" | "positive" | "same";
    exclude: string[];
    rule: "default" | "paper";
}>;
export declare const trainerOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
}>;
export declare const examples: check.Check<{
    text: string;
    label: "negative" | "neutral" | "positive" | undefined;
    rating: number | undefined;
    scale: number | undefined;
}[]>;
export declare const trainOptions: (value: unknown) => Partial<{
    onProgress: (progress: import("./job.js").Progress) => void;
    signal: AbortSignal;
    language: string;
    from: "scratch" | "shipped";
    recipe: "default" | "meta-features" | "meta-features-c45" | "meta-features-svm";
    model: "default" | "fast";
    seed: number;
    words: Map<string, number>;
}>;
declare const extractFields: (value: unknown) => Partial<{
    onProgress: (progress: import("./job.js").Progress) => void;
    signal: AbortSignal;
    language: string;
    reviews: {
        text: string;
        label: "negative" | "neutral" | "positive" | undefined;
        rating: number | undefined;
        scale: number | undefined;
    }[];
    descriptions: string[];
    news: string[];
    domainNouns: string[];
    limit: number;
}>;
export declare function extractOptions(value: unknown): ReturnType<typeof extractFields>;
export declare const lexicons: check.Check<{
    word: string;
    probability: number;
    polarity: number;
}[][]>;
export {};
