// Sends text that no loaded pack serves through the user's translator.

import * as check from "./check.js";
import { messageOf, OpinioError } from "./error.js";

/** An HTML document or fragment. Nothing in it is run or fetched. */
export interface Page {
  html: string;
  /** Its address, whose words hint at its keywords. */
  url?: string | undefined;
}

/** The result of `collect`, which `analyze` takes. */
export interface Collected {
  /** The text or a page's main text, translated if need be. */
  text: string;
  /** The language of `text`. */
  language: string;
  /** Whether a loaded pack serves that language. */
  served: boolean;
  /** The language of the original, if `text` is a translation. */
  translatedFrom?: string;
  /** The page, if `text` is its own main text, so that `analyze` can weigh its title and headings. */
  page?: Page;
}

/**
 * Translates a text into a loaded language. `from` is an ISO 639 code, or "und" if that is unclear.
 * Giving nothing, or an empty text, leaves the text as it is, and so its verdict unknown. A function that
 * finds the language by itself gives `{ text, from }`.
 */
export type Translate = (text: string, from: string) => Translation | Promise<Translation>;
type Translation = string | { text: string; from: string } | null | undefined;

const withSource = check.record({ text: check.string, from: check.string });

/** Collects an input and, if no pack serves it, its translation. */
export async function collectTranslated(
  input: string | Page,
  collect: (input: string | Page) => Collected | Promise<Collected>,
  translate: Translate | undefined,
): Promise<Collected> {
  const original = await collect(input);
  if (original.served || !translate) return original;
  let translation: Translation;
  try {
    translation = await translate(original.text, original.language);
  } catch (cause) {
    const message = `could not translate from "${original.language}": ${messageOf(cause)}`;
    throw new OpinioError("TRANSLATION_FAILED", message, { cause });
  }
  if (translation === undefined || translation === null) return original;
  const name = "the result of translate";
  const { text, from } =
    typeof translation === "object"
      ? withSource(translation, name)
      : { text: check.string(translation, name), from: original.language };
  // An empty translation would pass for a neutral review.
  return text.trim() === "" ? original : { ...(await collect(text)), translatedFrom: from };
}
