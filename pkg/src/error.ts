// The package's one error class, and the conversion of whatever the wasm throws.

import type { Rust } from "../wasm/classifier.js";

/** The kind of a failure. Codes stay the same between releases; messages may not. */
export type ErrorCode =
  | Exclude<Rust.Code, "INVALID_ARGUMENT">
  | "BAD_WASM"
  | "DISPOSED"
  | "INTERNAL"
  | "TRANSLATION_FAILED"
  | "WORKER_FAILED";

/** Any failure but a wrong argument, which is a `TypeError`. */
export class OpinioError extends Error {
  override readonly name = "OpinioError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return String((thrown as Error | undefined)?.message ?? thrown);
}

/** The exception for what the wasm threw: Rust's `{ code, message }`, or a trap. `place` leads its message. */
export function fromRust(thrown: unknown, place?: string): Error {
  if (thrown instanceof OpinioError || thrown instanceof TypeError) return thrown;
  const message = place === undefined ? messageOf(thrown) : `${place}: ${messageOf(thrown)}`;
  const { code } = thrown as { code?: Rust.Code };
  if (code === "INVALID_ARGUMENT") return new TypeError(message);
  if (code !== undefined) return new OpinioError(code, message);
  return new OpinioError("INTERNAL", `opinio ran out of memory or met a bug (${message})`, { cause: thrown });
}

/** Makes a call into the wasm, with any checks of its arguments. */
export function guard<T>(call: () => T, place?: string): T {
  try {
    return call();
  } catch (thrown) {
    throw fromRust(thrown, place);
  }
}

/** The error for a call on a handle after its `dispose()`. */
export function disposed(noun: string): OpinioError {
  return new OpinioError("DISPOSED", `the ${noun} was disposed of`);
}
