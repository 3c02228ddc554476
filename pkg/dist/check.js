import { OpinioError } from "./error.js";
const MAX_LENGTH = 1 << 29;
export function refuse(value, name, wanted) {
    let got;
    if (typeof value === "string")
        got = value.length > 40 ? "a string" : JSON.stringify(value);
    else if (typeof value === "function")
        got = "a function";
    else if (Array.isArray(value))
        got = "an array";
    else
        got = typeof value === "object" && value !== null ? "an object" : String(value);
    throw new TypeError(`${name} must be ${wanted}, not ${got}`);
}
function limited(value, name) {
    if (value.length <= MAX_LENGTH)
        return value;
    throw new OpinioError("TOO_LARGE", `${name} has a length of ${value.length} and the limit is ${MAX_LENGTH}`);
}
export function classOf(value) {
    return Object.prototype.toString.call(value).slice(8, -1);
}
export const string = (value, name) => typeof value === "string" ? limited(value, name) : refuse(value, name, "a string");
export const number = (value, name) => Number.isFinite(value) ? value : refuse(value, name, "a finite number");
export const count = (value, name) => typeof value === "number" && value >= 0 && Math.floor(value) === value
    ? Math.min(value, 0xffff_ffff)
    : refuse(value, name, "a whole number of 0 or more");
export function isBytes(value) {
    return ArrayBuffer.isView(value) || classOf(value) === "ArrayBuffer";
}
export const bytes = (value, name) => {
    if (!isBytes(value))
        refuse(value, name, "a Uint8Array or an ArrayBuffer");
    const view = ArrayBuffer.isView(value)
        ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
        : new Uint8Array(value);
    return limited(view, name);
};
export function callback() {
    return (value, name) => (typeof value === "function" ? value : refuse(value, name, "a function"));
}
export function oneOf(...choices) {
    const wanted = `one of "${choices.join('", "')}"`;
    return (value, name) => (choices.includes(value) ? value : refuse(value, name, wanted));
}
export function optional(check) {
    return (value, name) => (value === undefined || value === null ? undefined : check(value, name));
}
export function list(check) {
    return (value, name) => Array.isArray(value)
        ? Array.from(value, (item, index) => check(item, `${name}[${index}]`))
        : refuse(value, name, "an array");
}
function pick(fields, value, name, prefix) {
    if (typeof value !== "object" || value === null || Array.isArray(value))
        refuse(value, name, "an object");
    const copy = {};
    for (const key in fields) {
        const field = fields[key](value[key], prefix + key);
        if (field !== undefined)
            copy[key] = field;
    }
    return copy;
}
export function record(fields) {
    return (value, name) => pick(fields, value, name, `${name}.`);
}
export function options(fields) {
    const optionals = {};
    for (const key in fields)
        optionals[key] = optional(fields[key]);
    return (value) => {
        const checked = pick(optionals, value ?? {}, "options", "");
        for (const key of Object.keys(value ?? {})) {
            if (Object.hasOwn(fields, key))
                continue;
            throw new TypeError(`${key} is not an option; the options are ${Object.keys(fields).join(", ")}`);
        }
        return checked;
    };
}
