import * as check from "./check.js";
const date = (value, name) => {
    if (typeof value === "string")
        return check.string(value, name);
    if (typeof value === "number")
        return String(Math.trunc(check.number(value, name)));
    if (check.classOf(value) !== "Date")
        return check.refuse(value, name, "a string, a Date or a number");
    return value.toJSON() ?? "";
};
const fields = check.record({
    text: check.string,
    rating: check.optional(check.number),
    scale: check.optional(check.number),
    date: check.optional(date),
    group: check.optional((value, name) => (typeof value === "number" ? String(value) : check.string(value, name))),
    label: check.optional(check.oneOf("positive", "negative", "neutral")),
});
const review = check.list((value, name) => {
    if (typeof value === "string")
        return check.string(value, name);
    return typeof value === "object" && value ? fields(value, name) : check.refuse(value, name, "a string or a review");
});
export function reviews(value, name) {
    const checked = review(value, name);
    const texts = checked.map((one) => (typeof one === "string" ? one : one.text));
    const hasDetails = checked.some((one) => typeof one !== "string" && Object.keys(one).length > 1);
    const detailsOf = (one) => (typeof one === "string" ? { text: "" } : { ...one, text: "" });
    return { texts, details: hasDetails ? checked.map(detailsOf) : [] };
}
function named(checkValue) {
    return (value, name) => {
        const kind = check.classOf(value);
        if (kind !== "Map" && kind !== "Object" && kind !== "Module")
            check.refuse(value, name, "an object");
        const entries = kind === "Map" ? [...value] : Object.entries(value);
        return new Map(entries.map(([key, item]) => [check.string(key, `a key of ${name}`), checkValue(item, `${name}["${key}"]`)]));
    };
}
const strings = check.list(check.string);
const options = check.options({
    themes: named(strings),
    ignore: strings,
    rename: named(check.string),
    hide: strings,
    limit: check.count,
    dateOrder: check.oneOf("dmy", "mdy"),
    digests: check.list(check.bytes),
});
export function summarizeOptions(value) {
    const { themes = [], rename = [], digests, ...rest } = options(value);
    return { options: { ...rest, themes: [...themes], rename: [...rename] }, digests };
}
