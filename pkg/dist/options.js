import * as check from "./check.js";
import { wasm } from "./instance.js";
import { source } from "./source.js";
export const language = (value, name) => /^([a-z]{2,3})([-_]|$)/.exec(check.string(value, name).toLowerCase())?.[1] ??
    check.refuse(value, name, 'an ISO 639 code such as "en"');
export const loadFields = { languages: check.list(language), packs: check.list(source), wasm };
