import { shippedLanguages } from "./packs.js";
import shipped from "./shipped.js";
export function pageLanguage() {
    const [code = ""] = document.documentElement.lang.toLowerCase().split(/[-_]/);
    return shippedLanguages(shipped).includes(code) ? code : "en";
}
