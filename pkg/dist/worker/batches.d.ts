import type { IndexOptions } from "../analyzer.js";
import type { Item } from "../catalog.js";
import type { reviews, Summary, summarizeOptions } from "../summary.js";
import type { Verdict } from "../verdict.js";
import type { Remote } from "./connection.js";
import type { Pool } from "./pool.js";
export declare function classifyAll(pool: Pool, texts: string[], language: string | undefined): Promise<Verdict[]>;
/** A catalog of items, in the pool's main thread. */
export declare function index(pool: Pool, items: Item[], options: IndexOptions): Promise<Remote>;
export declare function digest(pool: Pool, texts: string[]): Promise<Uint8Array>;
export declare function summarize(pool: Pool, { texts, details }: ReturnType<typeof reviews>, { options, digests: given }: ReturnType<typeof summarizeOptions>): Promise<Summary>;
