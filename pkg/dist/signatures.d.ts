import * as check from "./check.js";
import type { Translate } from "./collect.js";
/** Words and phrases with their strengths, or the result of `extractLexicon`. */
export type Words = Readonly<Record<string, number>> | ReadonlyMap<string, number> | readonly {
    word: string;
    polarity: number;
}[];
export declare const strings: check.Check<string[]>;
export declare const classifierOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
    words: Map<string, number>;
}>;
export declare const classifyOptions: (value: unknown) => Partial<{
    language: string;
}>;
export declare const analyzerOptions: (value: unknown) => Partial<{
    languages: string[];
    packs: import("./source.js").Pending[];
    wasm: import("./instance.js").Compiled | import("./source.js").Pending;
    words: Map<string, number>;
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
export declare function input(value: unknown): string | ReturnType<typeof page>;
export declare const items: check.Check<{
    text: string | undefined;
    html: string | undefined;
    url: string | undefined;
    id: string;
}[]>;
export declare const context: check.Check<{
    text: string | undefined;
    html: string | undefined;
    url: string | undefined;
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
export declare const readOptions: (value: unknown) => Partial<{
    sheet: string;
    textColumn: string;
    labelColumn: string;
    ratingColumn: string;
    scale: number;
    labels: string;
}>;
export declare const sheet: check.Check<{
    columns: string[];
    rows: string[][];
}>;
export declare const table: check.Check<{
    columns: string[];
    rows: string[][];
    lines: number[];
    chosen: {
        text: string;
        label: string | undefined;
        rating: string | undefined;
    };
    notes: string[];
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
