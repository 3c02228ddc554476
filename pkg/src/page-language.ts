// The language that an element loads before it has read any review.

import { shippedLanguages } from "./packs.js";
import shipped from "./shipped.js";

/** The page's own language, which most of its reviews share, if that ships; or else English. */
export function pageLanguage(): string {
  const [code = ""] = document.documentElement.lang.toLowerCase().split(/[-_]/);
  return shippedLanguages(shipped).includes(code) ? code : "en";
}
