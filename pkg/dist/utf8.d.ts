/**
 * Writes a text where there are three bytes for each of its units, and says how many it took. A lone
 * surrogate becomes U+FFFD, which is one unit too, so offsets hold.
 */
export declare function writeUtf8(text: string, bytes: Uint8Array): number;
