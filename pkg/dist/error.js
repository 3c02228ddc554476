export class OpinioError extends Error {
    name = "OpinioError";
    code;
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
export function messageOf(thrown) {
    return String(thrown?.message ?? thrown);
}
export function fromRust(thrown, place) {
    if (thrown instanceof OpinioError || thrown instanceof TypeError)
        return thrown;
    const message = place === undefined ? messageOf(thrown) : `${place}: ${messageOf(thrown)}`;
    const { code } = thrown;
    if (code === "INVALID_ARGUMENT")
        return new TypeError(message);
    if (code !== undefined)
        return new OpinioError(code, message);
    return new OpinioError("INTERNAL", `opinio ran out of memory or met a bug (${message})`, { cause: thrown });
}
export function guard(call, place) {
    try {
        return call();
    }
    catch (thrown) {
        throw fromRust(thrown, place);
    }
}
export function disposed(noun) {
    return new OpinioError("DISPOSED", `the ${noun} was disposed of`);
}
