// Recommendations: content like a weighted context, and of its sentiment.

import { openFile, placePicker, sample } from "../../file/picker.js";
import { liveVerdict } from "../../file/review.js";
import { button, byId, fill, h, set } from "../../parts/dom.js";
import { onFiles } from "../../parts/fields.js";
import { nothing } from "../../parts/marks.js";
import { plainly, Status } from "../../parts/status.js";
import { capitalized } from "../../parts/words.js";
import { corrections, opened, pack, picked, SAMPLES } from "../../state.js";
import { noWork, workOn } from "../../storage.js";
import type { Context, Query } from "../../worker/catalog.js";
import type { Source } from "../../worker/source.js";
import type { Content } from "../../worker/text.js";
import { jobWorker, textWorker } from "../../workers.js";
import { type Addition, contentOf, saved } from "./additions.js";
import { excerpt, foundList } from "./results.js";

const EXAMPLE = "The battery life of this player is poor. It is dead after a few hours.";
/** The value of the open file among the catalogs. */
const OWN = "";
/** The files that are something to have read, and no table. */
const DOCUMENT = /\.(x?html?|txt|md)$/i;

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
      status.fail(error, refresh);
    };
    const answer = await status.run(
      async (onProgress) => {
        const from = source();
        const labels =
          from === opened.get()?.source ? corrections.get() : ((await workOn(from.name)) ?? noWork()).corrections;
        const query = { source: from, corrections: labels, context: [...context.keys()], sentiment: sentiment.value };
        return { query: query as Query, found: await jobWorker.call("recommend", query as Query, onProgress) };
      },
      { onFailure },
    );
    if (!answer) return;
    const none = nothing("Nothing in this catalog is like the context. Try another catalog, or any sentiment.");
    fill(place, answer.found.length > 0 ? foundList(answer.found, answer.query, addText) : none);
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
    const entry = h("li", head, excerpt(text, []), h("label.inline", "Weight", slider, figure));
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

  const addText = (text: string) => add([{ content: () => ({ text }) }]);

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
    addText(text);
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
