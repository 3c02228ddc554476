// Recommendations: content like a weighted context, and of its sentiment.

import { openFile, placePicker, sample } from "../file/picker.js";
import { liveVerdict, openReview } from "../file/review.js";
import { button, byId, type Child, fill, h, own, set, sized } from "../parts/dom.js";
import { onFiles } from "../parts/fields.js";
import { chips, nothing, verdictPill } from "../parts/marks.js";
import { plainly, Status } from "../parts/status.js";
import { capitalized, percent } from "../parts/words.js";
import { corrections, opened, pack, picked, SAMPLES } from "../state.js";
import { workOn } from "../storage.js";
import type { Context, Query, recommend } from "../worker/catalog.js";
import type { Source } from "../worker/source.js";
import type { Content } from "../worker/text.js";
import { jobWorker, textWorker } from "../workers.js";

const EXAMPLE = "The battery life of this player is poor. It is dead after a few hours.";
/** The value of the open file among the catalogs. */
const OWN = "";
const EXCERPT = 260;
const MOST_PAGE_BYTES = 16 << 20;
/** The files that are something to have read, and no table. */
const DOCUMENT = /\.(x?html?|txt|md)$/i;

type Found = Awaited<ReturnType<typeof recommend>>[number];
/** Something to add to the context, with the name that a message gives it. */
type Addition = { name?: string; content(): Content | Promise<Content> };

function contentOf(source: string): Content {
  const isPage = /^\s*<(!doctype|!--|\?xml|html|head|body|main|article|section|div|h1|p)\b/i.test(source);
  return isPage ? { html: source } : { text: source };
}

function saved(file: File): Addition {
  const content = async () => {
    if (file.size > MOST_PAGE_BYTES) throw new Error(`it is past the limit of ${MOST_PAGE_BYTES >> 20} MB`);
    const isPage = /\.x?html?$/i.test(file.name);
    const source = await textWorker.call("decode", file, isPage);
    return isPage ? { html: source } : contentOf(source);
  };
  return { name: file.name, content };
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

/** Only what the catalog found to be shared. */
function reason({ sharedKeywords, sharedTopic }: Found): HTMLElement {
  const [what, words] = sharedKeywords.length > 0 ? ["Shares", sharedKeywords] : ["Shares a topic", sharedTopic];
  return words.length > 0 ? h("div.row", h("span.faint", what), chips(words, "plain")) : nothing("No words in common");
}

/** Starts the view, and gives what to do when it is shown and when files are dropped on it. */
export function startRecommend(): { show(): void; drop(files: File[]): void } {
  const catalog = byId<HTMLSelectElement>("recommend-catalog");
  const sentiment = byId<HTMLSelectElement>("recommend-sentiment");
  const input = byId<HTMLTextAreaElement>("recommend-text");
  const [status, adding] = [new Status(byId("recommend-status")), new Status(byId("recommend-adding"))];
  /** Each item's entry in the list, and the place of its label there. */
  const context = new Map<Context, { entry: HTMLElement; label: HTMLElement }>();
  let example: Context | undefined;
  let isNew = true;

  function source(): Source {
    const open = opened.get()?.source;
    return open && (catalog.value === OWN || (open.file === "sample" && open.name === catalog.value))
      ? open
      : sample(catalog.value);
  }

  function showFound(all: Found[], query: Query): HTMLElement {
    const fixed = query.source === opened.get()?.source ? undefined : query.corrections;
    const at = (place: number) => jobWorker.call("describeRow", query.source, all[place]?.index ?? 0);
    const entry = (found: Found, place: number) => {
      const { text, caption, label, similarity, sharedKeywords } = found;
      const match = h(
        "span.match",
        h("span.track", sized(h("span.bar"), similarity)),
        `${percent(similarity)} similar`,
      );
      const verdict = verdictPill(label, query.corrections.get(text));
      const open = button("button.small", () => openReview({ count: all.length, at, fixed }, place), "Open");
      const more = button("button.small", () => add([{ content: () => ({ text }) }]), "Add to context");
      return h(
        "li",
        h("div.card-head", h("div.row", verdict, h("span.faint", caption)), match),
        own("p", ...excerpt(text, sharedKeywords)),
        h("div.card-head", reason(found), h("div.row", open, more)),
      );
    };
    return h("ol.entries", ...all.map(entry));
  }

  async function refresh(): Promise<void> {
    if (byId("view-recommend").hidden) return;
    const place = byId("recommend-results");
    if (context.size === 0) {
      status.clear();
      fill(place, nothing("Add a text or a page to the context."));
      return;
    }
    const onFailure = (error: unknown) => {
      fill(place);
      status.alert(capitalized(plainly(error)), button("button.small", refresh, "Try again"));
    };
    const answer = await status.run(
      async (onProgress) => {
        const from = source();
        const labels = from === opened.get()?.source ? corrections.get() : (await workOn(from.name)).corrections;
        const query = { source: from, corrections: labels, context: [...context.keys()], sentiment: sentiment.value };
        return { query: query as Query, found: await jobWorker.call("recommend", query as Query, onProgress) };
      },
      { onFailure },
    );
    if (!answer) return;
    const none = nothing("Nothing in this catalog is like the context. Try another catalog, or any sentiment.");
    fill(place, answer.found.length > 0 ? showFound(answer.found, answer.query) : none);
  }

  function remove(item: Context): void {
    context.get(item)?.entry.remove();
    context.delete(item);
  }

  async function addOne(content: Content, isExample: boolean): Promise<void> {
    const { text, label: mark } = await textWorker.call("collect", content);
    if (!text.trim()) throw new Error("there is no text to add");
    if (mark === "unknown") throw new Error("the text is in a language that opinio does not read");
    if (isExample && context.size > 0) return;
    if (example) remove(example);
    const item = { ...content, weight: 1 };
    example = isExample ? item : undefined;

    const figure = h("span.figure", "1.0");
    const slider = set(h("input"), { type: "range", min: "0.1", max: "3", step: "0.1", value: "1", onchange: refresh });
    slider.oninput = () => {
      item.weight = slider.valueAsNumber;
      figure.textContent = item.weight.toFixed(1);
    };
    const onRemove = () => {
      remove(item);
      input.focus();
      refresh();
    };
    const label = h("span", liveVerdict(text, mark));
    const kind = h("div.row", label, h("span.faint", isExample ? "Example" : "html" in item && "Page"));
    const head = h("div.card-head", kind, button("button.small", onRemove, "Remove"));
    const entry = h("li", head, own("p", ...excerpt(text, [])), h("label.inline", "Weight", slider, figure));
    context.set(item, { entry, label });
    byId("recommend-context").append(entry);
  }

  /** Adds all that can be read to the context, and says whether that was everything. */
  async function add(additions: Addition[], isExample = false): Promise<boolean> {
    const failures: string[] = [];
    await adding.run(async () => {
      for (const { name, content } of additions) {
        try {
          await addOne(await content(), isExample);
        } catch (error) {
          failures.push(name ? `${name}: ${plainly(error)}` : capitalized(plainly(error)));
        }
      }
    });
    if (failures[0]) adding.alert(failures[0], ...failures.slice(1).map((failure) => h("p", failure)));
    refresh();
    return failures.length === 0;
  }

  fill(catalog, ...Array.from(SAMPLES, ([name, title]) => new Option(`Sample: ${title.toLowerCase()}`, name)));
  const ownOption = new Option("", OWN);
  opened.watch((overview) => {
    if (!overview) return;
    const { name, file } = overview.source;
    if (file === "sample") ownOption.remove();
    else catalog.prepend(set(ownOption, { text: name }));
    catalog.value = file === "sample" ? name : OWN;
    // The example is about the first sample.
    if (example) remove(example);
    refresh();
  });
  corrections.watch(() => opened.get() && refresh());
  pack.watch(() => {
    for (const [{ weight, ...content }, { label }] of context) {
      textWorker.call("collect", content).then(
        (judged) => fill(label, liveVerdict(judged.text, judged.label)),
        () => fill(label),
      );
    }
  });
  picked.watch((text) => {
    isNew = false;
    add([{ content: () => ({ text }) }]);
  });
  catalog.onchange = sentiment.onchange = refresh;
  byId("recommend-add").onclick = async () => {
    const text = input.value;
    if ((await add([{ content: () => contentOf(text) }])) && input.value === text) input.value = "";
  };
  byId("recommend-pick").onclick = () =>
    add([{ content: async () => ({ text: await jobWorker.call("sampleText", source()) }) }]);
  onFiles(byId<HTMLInputElement>("recommend-pages"), (files) => add(files.map(saved)));
  onFiles(byId<HTMLInputElement>("recommend-file"), ([file]) => openFile(file));

  return {
    show() {
      placePicker(byId("recommend-picker"));
      if (isNew && !opened.get()) add([{ content: () => ({ text: EXAMPLE }) }], true);
      else refresh();
      isNew = false;
    },
    drop(files) {
      const documents = files.filter((file) => DOCUMENT.test(file.name));
      const table = files.find((file) => !documents.includes(file));
      if (documents.length > 0) add(documents.map(saved));
      if (table) openFile(table);
    },
  };
}
