// Checks of argument types. Each returns a plain copy of its value, or throws a TypeError that names it.

import { OpinioError } from "./error.js";

export type Check<T> = (value: unknown, name: string) => T;

/** Nothing longer is copied into the wasm, where lower limits apply to each kind of input. */
const MAX_LENGTH = 1 << 29;

export function refuse(value: unknown, name: string, wanted: string): never {
  let got: string;
  if (typeof value === "string") got = value.length > 40 ? "a string" : JSON.stringify(value);
  else if (typeof value === "function") got = "a function";
  else if (Array.isArray(value)) got = "an array";
  else got = typeof value === "object" && value !== null ? "an object" : String(value);
  throw new TypeError(`${name} must be ${wanted}, not ${got}`);
}

function limited<T extends { length: number }>(value: T, name: string): T {
  if (value.length <= MAX_LENGTH) return value;
  throw new OpinioError("TOO_LARGE", `${name} has a length of ${value.length} and the limit is ${MAX_LENGTH}`);
}

/** The built-in class of a value, which unlike `instanceof` holds across frames and test sandboxes. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export const string: Check<string> = (value, name) =>
  typeof value === "string" ? limited(value, name) : refuse(value, name, "a string");

export const number: Check<number> = (value, name) =>
  Number.isFinite(value) ? (value as number) : refuse(value, name, "a finite number");

/** A whole number from 0. Infinity stands for the most that the wasm can count. */
export const count: Check<number> = (value, name) =>
  typeof value === "number" && value >= 0 && Math.floor(value) === value
    ? Math.min(value, 0xffff_ffff)
    : refuse(value, name, "a whole number of 0 or more");

export function isBytes(value: unknown): value is ArrayBuffer | ArrayBufferView {
  return ArrayBuffer.isView(value) || classOf(value) === "ArrayBuffer";
}

export const bytes: Check<Uint8Array> = (value, name) => {
  if (!isBytes(value)) refuse(value, name, "a Uint8Array or an ArrayBuffer");
  const view = ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value);
  return limited(view, name);
};

export function callback<T>(): Check<T> {
  return (value, name) => (typeof value === "function" ? (value as T) : refuse(value, name, "a function"));
}

export function oneOf<const T extends string>(...choices: T[]): Check<T> {
  const wanted = `one of "${choices.join('", "')}"`;
  return (value, name) => (choices.includes(value as T) ? (value as T) : refuse(value, name, wanted));
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, name) => (value === undefined || value === null ? undefined : check(value, name));
}

export function list<T>(check: Check<T>): Check<T[]> {
  return (value, name) =>
    Array.isArray(value)
      ? Array.from(value, (item, index) => check(item, `${name}[${index}]`))
      : refuse(value, name, "an array");
}

type Fields<T> = { [Key in keyof T]: Check<T[Key]> };

function pick<T>(fields: Fields<T>, value: unknown, name: string, prefix: string): T {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(value, name, "an object");
  const copy = {} as T;
  for (const key in fields) {
    const field = fields[key]((value as T)[key], prefix + key);
    if (field !== undefined) copy[key] = field;
  }
  return copy;
}

/** A piece of the user's data, whose other fields are ignored. */
export function record<T>(fields: Fields<T>): Check<T> {
  return (value, name) => pick(fields, value, name, `${name}.`);
}

/** Options, each of which may be left out. An unknown one is refused, since it is likely misspelt. */
export function options<T>(fields: Fields<T>): (value: unknown) => Partial<T> {
  const optionals = {} as Fields<Partial<T>>;
  for (const key in fields) optionals[key] = optional(fields[key]);
  return (value) => {
    const checked = pick(optionals, value ?? {}, "options", "");
    for (const key of Object.keys(value ?? {})) {
      if (Object.hasOwn(fields, key)) continue;
      throw new TypeError(`${key} is not an option; the options are ${Object.keys(fields).join(", ")}`);
    }
    return checked;
  };
}
