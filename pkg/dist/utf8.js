const encoder = new TextEncoder();
const MOST_LOOPED = globalThis.process?.versions ? 0 : 240;
export function writeUtf8(text, bytes) {
    if (text.length > MOST_LOOPED)
        return encoder.encodeInto(text, bytes).written;
    let end = 0;
    for (let index = 0; index < text.length; index++) {
        const unit = text.charCodeAt(index);
        if (unit < 0x80) {
            bytes[end++] = unit;
        }
        else if (unit < 0x800) {
            bytes[end++] = 0xc0 | (unit >> 6);
            bytes[end++] = 0x80 | (unit & 0x3f);
        }
        else {
            return encoder.encodeInto(text, bytes).written;
        }
    }
    return end;
}
