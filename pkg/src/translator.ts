// The entry "opinio/translator": a `translate` function on the browser's built-in Translator and Language Detector APIs.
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

interface Detector {
  detect(input: string): Promise<{ detectedLanguage: string; confidence: number }[]>;
}

/** The browser's `Translator` or `LanguageDetector`. */
interface Api<Model> {
  availability(options: Partial<Arc>): Promise<"unavailable" | "downloadable" | "downloading" | "available">;
  create(options: Partial<Arc> & { monitor(monitor: EventTarget): void }): Promise<Model>;
}

/** The browser's guess at a language is taken if it is likelier than all the others together. */
const LEAST_CONFIDENCE = 0.5;
/** A guess needs no more of a text than this many characters. */
const SAMPLE = 1000;

/** The options of `browserTranslator`. */
export interface TranslatorOptions {
  /** The language to translate into, which the analyzer must serve. "en" by default. */
  to?: string | undefined;
  /** Called while the browser downloads a model, with a fraction from 0 to 1. `from` is "und" for its detector. */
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
  const browser = globalThis as { Translator?: Api<Translator>; LanguageDetector?: Api<Detector> };
  const models = new Map<string, Promise<unknown>>();

  async function create<Model>(api: Api<Model> | undefined, from: string, arc: Partial<Arc>) {
    const availability = (await api?.availability?.(arc)) ?? "unavailable";
    if (availability === "unavailable") return undefined;
    // The browser sends these events even for a model that it has.
    const report = (event: Event) =>
      availability === "available" || onDownload?.((event as ProgressEvent).loaded, from);
    return api?.create({ ...arc, monitor: (monitor) => monitor.addEventListener("downloadprogress", report) });
  }

  /** The one model for texts in a language. */
  function model<Model>(api: Api<Model> | undefined, from: string, arc: Partial<Arc>): Promise<Model | undefined> {
    const created = models.get(from) ?? create(api, from, arc);
    models.set(from, created);
    // A refusal for want of a click is not final.
    created.catch(() => models.delete(from));
    return created as Promise<Model | undefined>;
  }

  async function detect(text: string): Promise<string> {
    const detector = await model(browser.LanguageDetector, "und", {});
    const [best] = (await detector?.detect(text.slice(0, SAMPLE))) ?? [];
    return best && best.confidence >= LEAST_CONFIDENCE ? best.detectedLanguage : "und";
  }

  return async (text, guess) => {
    const from = guess === "und" ? await detect(text) : guess;
    if (from === "und" || from === to) return undefined;
    const translator = await model(browser.Translator, from, { sourceLanguage: from, targetLanguage: to });
    const translation = translator && (await translateWithin(translator, text));
    return from === guess || translation === undefined ? translation : { text: translation, from };
  };
}
