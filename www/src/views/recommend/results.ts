// The recommended rows, each with what it shares with the context.

import { openReview } from "../../file/review.js";
import { button, h, inLines, own, sized } from "../../parts/dom.js";
import { chips, nothing, verdictPill } from "../../parts/marks.js";
import { percent, shortened } from "../../parts/words.js";
import { opened } from "../../state.js";
import type { Query, recommend } from "../../worker/catalog.js";
import { jobWorker } from "../../workers.js";

const EXCERPT = 260;

type Found = Awaited<ReturnType<typeof recommend>>[number];

/** The part of a text where the first shared keyword stands, with each of them in bold. */
export function excerpt(text: string, keywords: string[]): HTMLElement {
  const words = keywords.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\p{L})((?:${words.join("|") || "(?!)"})\\p{L}{0,3})(?!\\p{L})`, "iu");
  const first = text.search(new RegExp(`(?<!\\p{L})${words[0] ?? ""}`, "iu"));
  const start = first < EXCERPT / 2 || text.length <= EXCERPT ? 0 : text.lastIndexOf(" ", first - EXCERPT / 4) + 1;
  const shown = shortened(text.slice(start), EXCERPT);
  const pieces = shown.split(pattern).map((piece, at) => (at % 2 ? h("strong", piece) : piece));
  return inLines(own("p", start > 0 && "…", ...pieces));
}

/** Only what the catalog found to be shared. */
function reason({ sharedKeywords, sharedTopic }: Found): HTMLElement {
  const [what, words] = sharedKeywords.length > 0 ? ["Shares", sharedKeywords] : ["Shares a topic", sharedTopic];
  return words.length > 0 ? h("div.row", h("span.faint", what), chips(words, "plain")) : nothing("No words in common");
}

export function foundList(all: Found[], query: Query, onAdd: (text: string) => void): HTMLElement {
  const fixed = query.source === opened.get()?.source ? undefined : query.corrections;
  const at = (place: number) => jobWorker.call("describeRow", query.source, all[place]?.index ?? 0);
  const entry = (found: Found, place: number) => {
    const { text, caption, label, similarity, sharedKeywords } = found;
    const match = h("span.match", h("span.track", sized(h("span.bar"), similarity)), `${percent(similarity)} similar`);
    const verdict = verdictPill(label, query.corrections.get(text));
    const open = button("button.small", () => openReview({ count: all.length, at, fixed }, place), "Open");
    const more = button("button.small", () => onAdd(text), "Add to context");
    return h(
      "li",
      h("div.card-head", h("div.row", verdict, h("span.faint", caption)), match),
      excerpt(text, sharedKeywords),
      h("div.card-head", reason(found), h("div.row", open, more)),
    );
  };
  return h("ol.entries", ...all.map(entry));
}
