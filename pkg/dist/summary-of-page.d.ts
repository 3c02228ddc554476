import type { Summary } from "./analysis.js";
/** `find` gives the reviews' elements, once the page has them all. */
export declare function summaryOf(find: () => Element[]): Promise<Summary>;
