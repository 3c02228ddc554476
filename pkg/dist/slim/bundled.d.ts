import { type Shipped } from "../packs.js";
/** What `opinio/classifier` and `opinio/analyzer` need besides the usual options. */
export interface BundledOptions {
    /** Modules such as `opinio/classifier/en`. All of them load at once, unless `languages` names fewer. */
    bundled: readonly Shipped[];
}
/** The bundled packs, and the other options. */
export declare function unbundle(options: BundledOptions & {
    languages?: unknown;
}): [Shipped, object];
