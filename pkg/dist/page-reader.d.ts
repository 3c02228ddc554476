import { type Compiled } from "./instance.js";
import { type Pending } from "./source.js";
export interface PageReader {
    /** Settles once a blob or a response, which cannot be read later without waiting, has been read. */
    ready: Promise<void> | undefined;
    /** Fetches the reader, so that `read` does not block. */
    load(): Promise<void>;
    /** A page, encoded for the analyzer. If the reader is yet to be fetched, the thread waits for it. */
    read(html: string, url?: string): Uint8Array;
}
export declare function pageReader(own: Pending | Compiled | undefined): PageReader;
