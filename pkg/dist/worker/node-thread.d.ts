import type { Worker } from "node:worker_threads";
import type { Start, Thread } from "./connection.js";
export declare function nodeThread(worker: Worker, ...[receive, fail]: Parameters<Start>): Thread;
