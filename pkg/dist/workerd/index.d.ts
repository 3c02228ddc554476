import * as web from "../index.js";
export { OpinioError } from "../error.js";
export declare const loadClassifier: typeof web.loadClassifier;
export declare const loadAnalyzer: typeof web.loadAnalyzer;
