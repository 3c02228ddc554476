// What can be added to the context: a text, a page's source, or a saved file of either.

import type { Content } from "../../worker/text.js";
import { textWorker } from "../../workers.js";

const MOST_PAGE_BYTES = 16 << 20;

/** Something to add to the context, with the name that a message gives it. */
export type Addition = { name?: string; content(): Content | Promise<Content> };

export function contentOf(source: string): Content {
  const isPage = /^\s*<(!doctype|!--|\?xml|html|head|body|main|article|section|div|h1|p)\b/i.test(source);
  return isPage ? { html: source } : { text: source };
}

export function saved(file: File): Addition {
  const content = async () => {
    if (file.size > MOST_PAGE_BYTES) throw new Error(`it is past the limit of ${MOST_PAGE_BYTES >> 20} MB`);
    const isPage = /\.x?html?$/i.test(file.name);
    const source = await textWorker.call("decode", file, isPage);
    return isPage ? { html: source } : contentOf(source);
  };
  return { name: file.name, content };
}
