// The entry "opinio/translator": a `translate` function on the browser's built-in Translator API.
// https://webmachinelearning.github.io/translation-api/

import * as check from "./check.js";
import type { Translate } from "./collect.js";

interface Arc {
  sourceLanguage: string;
  targetLanguage: string;
}

interface Translator {
  readonly inputQuota: number;
  measureInputUsage(input: string): Promise<number>;
  translate(input: string): Promise<string>;
}

interface TranslatorApi {
  availability(arc: Arc): Promise<"unavailable" | "downloadable" | "downloading" | "available">;
  create(options: Arc & { monitor(monitor: EventTarget): void }): Promise<Translator>;
}

/** The options of `browserTranslator`. */
export interface TranslatorOptions {
  /** The language to translate into, which the analyzer must serve. "en" by default. */
  to?: string | undefined;
  /** Called while the browser downloads a model, with a fraction from 0 to 1. */
  onDownload?: ((fraction: number, from: string) => void) | undefined;
}

const translatorOptions = check.options({
  to: check.string,
  onDownload: check.callback<NonNullable<TranslatorOptions["onDownload"]>>(),
});

/** Translates a text, in halves if it is over the translator's quota. */
async function translateWithin(translator: Translator, text: string): Promise<string> {
  const fits =
    translator.inputQuota === Infinity || (await translator.measureInputUsage(text)) <= translator.inputQuota;
  const cut = fits ? undefined : (middleBoundary(text, "sentence") ?? middleBoundary(text, "word"));
  if (cut === undefined) return translator.translate(text);
  const head = text.slice(0, cut).trimEnd();
  const gap = text.slice(head.length, cut) || " ";
  return (await translateWithin(translator, head)) + gap + (await translateWithin(translator, text.slice(cut)));
}

/** A boundary of the sentence or word in the middle of a text, unless that is the whole text. */
function middleBoundary(text: string, granularity: "sentence" | "word"): number | undefined {
  const middle = new Intl.Segmenter(undefined, { granularity }).segment(text).containing(text.length >> 1);
  const cut = middle && (middle.index || middle.segment.length);
  return cut !== undefined && cut < text.length ? cut : undefined;
}

/**
 * A `translate` option for `loadAnalyzer`. Where the browser lacks the API or the language, a text
 * stays as it is. The browser downloads a model only after a click or a key press.
 */
export function browserTranslator(options?: TranslatorOptions): Translate {
  const { to = "en", onDownload } = translatorOptions(options);
  const translators = new Map<string, Promise<Translator | undefined>>();

  async function create(from: string): Promise<Translator | undefined> {
    const api = (globalThis as { Translator?: TranslatorApi }).Translator;
    const arc = { sourceLanguage: from, targetLanguage: to };
    if (!api?.availability || (await api.availability(arc)) === "unavailable") return undefined;
    const report = (event: Event) => onDownload?.((event as ProgressEvent).loaded, from);
    return api.create({ ...arc, monitor: (monitor) => monitor.addEventListener("downloadprogress", report) });
  }

  return async (text, from) => {
    if (from === "und") return undefined;
    const created = translators.get(from) ?? create(from);
    translators.set(from, created);
    // A refusal for want of a click is not final.
    created.catch(() => translators.delete(from));
    const translator = await created;
    return translator && translateWithin(translator, text);
  };
}
