import { analyzerOf } from "../analyzer.js";
import { openAnalyzer } from "../open-analyzer.js";
import { analyzerOptions } from "../signatures.js";
import { unbundle } from "./bundled.js";
export { OpinioError } from "../error.js";
export async function loadAnalyzer(options) {
    const [shipped, rest] = unbundle(options);
    const { translate, ...settings } = analyzerOptions(rest);
    return analyzerOf(await openAnalyzer(settings, shipped), translate);
}
