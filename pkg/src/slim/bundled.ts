// The option that the entries for bundlers take in place of the whole list of shipped packs.

import * as check from "../check.js";
import { type Shipped, shippedLanguages } from "../packs.js";

/** What `opinio/classifier` and `opinio/analyzer` need besides the usual options. */
export interface BundledOptions {
  /** Modules such as `opinio/classifier/en`. All of them load at once, unless `languages` names fewer. */
  bundled: readonly Shipped[];
}

const modules = check.list((value, name) =>
  check.classOf(value) === "Object" ? (value as Shipped) : check.refuse(value, name, "a language's module"),
);

/** The bundled packs, and the other options. */
export function unbundle(options: BundledOptions & { languages?: unknown }): [Shipped, object] {
  const { bundled, languages, ...rest } = options ?? {};
  const shipped: Shipped = Object.assign({}, ...modules(bundled, "bundled"));
  return [shipped, { ...rest, languages: languages ?? shippedLanguages(shipped) }];
}
