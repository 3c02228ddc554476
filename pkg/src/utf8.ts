// Copies a string into the wasm's memory by the quickest way.

const encoder = new TextEncoder();

/** A browser's encoder costs as much to call as a loop over this many units. Node's costs next to nothing. */
const MOST_LOOPED = globalThis.process?.versions ? 0 : 240;

/**
 * Writes a text where there are three bytes for each of its units, and says how many it took. A lone
 * surrogate becomes U+FFFD, which is one unit too, so offsets hold.
 */
export function writeUtf8(text: string, bytes: Uint8Array): number {
  if (text.length > MOST_LOOPED) return encoder.encodeInto(text, bytes).written;
  let end = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x80) {
      bytes[end++] = unit;
    } else if (unit < 0x800) {
      bytes[end++] = 0xc0 | (unit >> 6);
      bytes[end++] = 0x80 | (unit & 0x3f);
    } else {
      return encoder.encodeInto(text, bytes).written;
    }
  }
  return end;
}
