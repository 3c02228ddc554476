// Recommendations: content like a weighted context, and of its sentiment.

import type { Label } from "opinio";
import { button, byId, type Child, fill, h, set, sized } from "../parts/dom.js";
import { chips, nothing, pill } from "../parts/marks.js";
import { sample } from "../parts/picker.js";
import { Status } from "../parts/status.js";
import { percent } from "../parts/words.js";
import { opened, pack, picked, SAMPLES } from "../state.js";
import type { Context, Query, recommend } from "../worker/catalog.js";
import type { Source } from "../worker/source.js";
import { scholar, typist } from "../workers.js";

const FIRST_CONTEXT = "The battery life of this player is poor. It is dead after a few hours.";
/** The value of the open file among the catalogs. */
const OWN = "";
const EXCERPT = 260;
const MOST_PAGE_BYTES = 16 << 20;

type Content = { text: string } | { html: string };
type Found = Awaited<ReturnType<typeof recommend>>[number];

function contentOf(source: string): Content {
  const isPage = /^\s*<(!doctype|!--|\?xml|html|head|body|main|article|section|div|h1|p)\b/i.test(source);
  return isPage ? { html: source } : { text: source };
}

async function readPage(file: File): Promise<Content> {
  if (file.size > MOST_PAGE_BYTES) throw new Error(`${file.name} is past the limit of ${MOST_PAGE_BYTES >> 20} MB`);
  const bytes = await file.arrayBuffer();
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return /\.html?$/i.test(file.name) ? { html: source } : contentOf(source);
  } catch {
    throw new Error(`${file.name} is not text in UTF-8; paste its text instead`);
  }
}

/** The part of a text where the first shared keyword stands, with each of them in bold. */
function excerpt(text: string, keywords: string[]): Child[] {
  const words = keywords.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\p{L})((?:${words.join("|") || "(?!)"})\\p{L}{0,3})(?!\\p{L})`, "iu");
  const first = text.search(new RegExp(`(?<!\\p{L})${words[0] ?? ""}`, "iu"));
  const start = first < EXCERPT / 2 || text.length <= EXCERPT ? 0 : text.lastIndexOf(" ", first - EXCERPT / 4) + 1;
  const part = text.slice(start, start + EXCERPT);
  const shown = start + EXCERPT < text.length ? `${part.replace(/\s\S*$/, "")}…` : part;
  return [start > 0 && "…", ...shown.split(pattern).map((piece, at) => (at % 2 ? h("strong", piece) : piece))];
}

/** Starts the view, and gives what to do when it is shown. */
export function startRecommend(): () => void {
  const catalog = byId<HTMLSelectElement>("recommend-catalog");
  const sentiment = byId<HTMLSelectElement>("recommend-sentiment");
  const [input, pages] = [byId<HTMLTextAreaElement>("recommend-text"), byId<HTMLInputElement>("recommend-pages")];
  const [status, adding] = [new Status(byId("recommend-status")), new Status(byId("recommend-adding"))];
  const context = new Set<Context>();
  let isNew = true;

  function source(): Source {
    return (catalog.value === OWN && opened.get()?.source) || sample(catalog.value);
  }

  function showFound({ text, caption, label, similarity, sharedKeywords }: Found): HTMLElement {
    const match = h("span.match", h("span.track", sized(h("span.bar"), similarity)), `${percent(similarity)} similar`);
    const why = h("div.row", h("span.faint", "Shares"), chips(sharedKeywords, "plain", "its subject"));
    const more = button("button.small", () => add(async () => [{ text }]), "Add to context");
    const head = h("div.card-head", h("div.row", pill(label), h("span.faint", caption)), match);
    return h("li", head, h("p", ...excerpt(text, sharedKeywords)), h("div.card-head", why, more));
  }

  async function refresh(): Promise<void> {
    if (byId("view-recommend").hidden) return;
    const place = byId("recommend-results");
    if (context.size === 0) {
      status.clear();
      fill(place, nothing("Add a text or a page to the context."));
      return;
    }
    const query = { source: source(), pack: pack.get(), context: [...context], sentiment: sentiment.value } as Query;
    const found = await status.run((report) => scholar.call("recommend", query, report));
    if (!found) return;
    const none = nothing("Nothing in this catalog is like the context. Try another catalog, or any sentiment.");
    fill(place, found.length ? h("ol.entries", ...found.map(showFound)) : none);
  }

  function showContext(item: Context, text: string, label: Label): void {
    const figure = h("span.figure", "1.0");
    const slider = set(h("input"), { type: "range", min: "0.1", max: "3", step: "0.1", value: "1", onchange: refresh });
    slider.oninput = () => {
      item.weight = slider.valueAsNumber;
      figure.textContent = item.weight.toFixed(1);
    };
    const remove = () => {
      context.delete(item);
      entry.remove();
      input.focus();
      refresh();
    };
    const kind = h("div.row", pill(label), "html" in item && h("span.faint", "Page"));
    const head = h("div.card-head", kind, button("button.small", remove, "Remove"));
    const entry = h("li", head, h("p", ...excerpt(text, [])), h("label.inline", "Weight", slider, figure));
    byId("recommend-context").append(entry);
  }

  /** Adds texts or pages to the context, and says whether all of them could be read. */
  async function add(contents: () => Promise<Content[]>): Promise<boolean> {
    const added = await adding.run(async () => {
      for (const content of await contents()) {
        const { text, label } = await typist.call("collect", { content, pack: pack.get() });
        if (!text.trim()) throw new Error("there is no text to add");
        if (label === "unknown") throw new Error("the text is in neither English nor Russian");
        const item = { ...content, weight: 1 };
        context.add(item);
        showContext(item, text, label);
      }
      return true;
    });
    refresh();
    return added ?? false;
  }

  fill(catalog, ...Array.from(SAMPLES, ([name, title]) => new Option(`Sample: ${title.toLowerCase()}`, name)));
  const own = new Option("", OWN);
  opened.watch((overview) => {
    if (!overview) return;
    const { name, file } = overview.source;
    if (file === "sample") own.remove();
    else catalog.prepend(set(own, { text: name }));
    catalog.value = file === "sample" ? name : OWN;
  });
  picked.watch((text) => {
    isNew = false;
    add(async () => [{ text }]);
  });
  catalog.onchange = refresh;
  sentiment.onchange = refresh;
  byId("recommend-add").onclick = async () => {
    if (await add(async () => [contentOf(input.value)])) input.value = "";
  };
  byId("recommend-pick").onclick = () => add(async () => [{ text: await scholar.call("sampleText", source()) }]);
  pages.onchange = async () => {
    await add(() => Promise.all(Array.from(pages.files ?? [], readPage)));
    pages.value = "";
  };

  return () => {
    if (isNew && !opened.get()) add(async () => [{ text: FIRST_CONTEXT }]);
    else refresh();
    isNew = false;
  };
}
