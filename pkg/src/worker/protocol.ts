// The messages between the worker entry and its thread. Each message is a list of these.

import type { ErrorCode } from "../error.js";
import type { Progress } from "../job.js";

/** The target of the call that loads the thread's handle. */
export const LOADER = 0;

/** A call of a method. A handle that it returns is the `target` of later calls, under this call's `id`. */
export interface Call {
  id: number;
  target: number;
  method: string;
  args: unknown[];
}

export type Request = Call | { abort: number };

/** An error with no code is a TypeError. */
export interface Failure {
  code: ErrorCode | undefined;
  message: string;
}

export type Reply = { id: number } & ({ value: unknown } | { failure: Failure } | { progress: Progress });
