export declare const classifier: string[];
export declare const analyzer: string[];
