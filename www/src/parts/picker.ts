// Opens a file: dropped, chosen or a sample. A file that cannot be read leaves the earlier one open.

import { opened, pack, SAMPLES } from "../state.js";
import type { Overview } from "../worker/sheet.js";
import type { Source } from "../worker/source.js";
import { clerk, Failure } from "../workers.js";
import { button, byId, fill, h, set } from "./dom.js";
import { plainly, Status } from "./status.js";
import { capitalized, counted } from "./words.js";

const messages = h("div");
const status = new Status(messages);
const zone = h("div.picker");
let openings = 0;
/** Files open one at a time, so that the page and the worker agree on which is open. */
let queue: Promise<unknown> = Promise.resolve();

function open(source: Source): void {
  const onFailure = (error: unknown) => {
    status.alert(`${source.name}: ${plainly(error)}`, choices(source, error));
    columns.value = opened.get()?.chosen.text ?? "";
  };
  status.run(
    (onProgress) => {
      const tagged = queue.then(async () =>
        opened.set(await clerk.call("open", { source, pack: pack.get() }, onProgress)),
      );
      queue = tagged.catch(() => {});
      return tagged;
    },
    { onFailure },
  );
}

function openAnew(source: Omit<Source, "key">): void {
  open({ ...source, key: String(++openings) });
}

/** A button for each column or sheet that an ambiguous file's error lists. */
function choices(source: Source, error: unknown): HTMLElement | undefined {
  if (!(error instanceof Failure) || error.code !== "AMBIGUOUS_TABLE") return undefined;
  const [, list, option] = /: (".*"); choose one with \S+ \((\w+)\)$/.exec(error.message) ?? [];
  if (!list || !option) return undefined;
  const choice = (name: string) =>
    button("button.small", () => openAnew({ ...source, options: { ...source.options, [option]: name } }), name);
  return h("div.row", h("span", "Use"), ...(JSON.parse(`[${list}]`) as string[]).map(choice));
}

/** The source of a sample. */
export function sample(name: string): Source {
  return { key: name, name, file: "sample", options: {} };
}

const input = set(h("input.unseen"), {
  type: "file",
  id: "file",
  onchange: () => {
    const file = input.files?.[0];
    if (file) openAnew({ name: file.name, file, options: {} });
    input.value = "";
  },
});
const columns = set(h("select"), {
  id: "text-column",
  onchange: () => {
    const source = opened.get()?.source;
    if (source) openAnew({ ...source, options: { ...source.options, textColumn: columns.value } });
  },
});
const heading = h(
  "div.what",
  h("strong", "Drop a file of reviews here"),
  h("span.faint", "CSV, TSV, xlsx, JSON or one review a line. It stays on this device."),
);
const columnField = set(h("label.inline", "Text in", columns), { hidden: true });
const samples = Array.from(SAMPLES, ([name, title]) => button("button.small", () => open(sample(name)), title));
fill(
  zone,
  heading,
  h("div.row", columnField, h("label.button.choose", "Choose a file", input)),
  h("div.row.samples", h("span.faint", "Or try a sample"), ...samples),
);

function show({ source, total, notes, chosen, columns: names }: Overview): void {
  const facts = [counted(total, "row"), ...notes, ...(pack.get() ? ["tagged by your adapted model"] : [])];
  fill(heading, h("strong", source.name), h("span.faint", facts.map(capitalized).join(" · ")));
  fill(columns, ...names.map((name) => new Option(name, name, false, name === chosen.text)));
  columnField.hidden = names.length < 2;
  zone.classList.add("filled");
}

/** Takes files that are dropped anywhere on the page. The picker moves to whichever view needs it. */
export function acceptDrops(): void {
  const place = () => byId(location.hash === "#teach" ? "teach-picker" : "tag-picker").append(zone, messages);
  place();
  addEventListener("hashchange", place);
  opened.watch((overview) => overview && show(overview));
  pack.watch(() => {
    const source = opened.get()?.source;
    if (source) open(source);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    zone.classList.remove("over");
    if (!file) return;
    event.preventDefault();
    if (location.hash !== "#teach") location.hash = "#tag";
    openAnew({ name: file.name, file, options: {} });
  });
}
