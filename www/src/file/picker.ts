// Opens a file: dropped, chosen or a sample. A file that cannot be read leaves the earlier one open.

import type { ReadOptions } from "opinio/train";
import { button, byId, fill, h, own } from "../parts/dom.js";
import { keepingFocus, onFiles } from "../parts/fields.js";
import { plainly, Status } from "../parts/status.js";
import { capitalized, counted } from "../parts/words.js";
import { corrections, opened, pack, SAMPLES, summarySettings } from "../state.js";
import { keepFile, lastFile, noWork, workOn } from "../storage.js";
import type { Overview } from "../worker/sheet.js";
import type { Source } from "../worker/source.js";
import { fileWorker } from "../workers.js";
import { columnFields, layoutFields, remedies } from "./reading.js";

const status = new Status(byId("picker-status"));
/** Files open one at a time, so that the page and the worker agree on which is open. */
let queue: Promise<unknown> = Promise.resolve();
/** The last source that was asked for, unless it failed. */
let wanted: Source | undefined;

/** The source of a sample. */
export function sample(name: string): Source {
  return { key: name, name, file: "sample", options: {} };
}

function anew(source: Omit<Source, "key">): Source {
  return { ...source, key: String(Math.random()) };
}

function reread(source: Source): (options: ReadOptions) => void {
  return (options) => open(anew({ ...source, options }));
}

function open(source: Source): void {
  wanted = source;
  const onFailure = (error: unknown) => {
    const overview = opened.get();
    wanted = overview?.source;
    if (overview) show(overview);
    status.alert(
      `${source.name}: ${plainly(error)}`,
      remedies(error as Error, source.options, reread(source)),
      layoutFields(source.options, null, reread(source)),
    );
  };
  status.run(
    (onProgress) => {
      const tagged = queue.then(async () => {
        if (source !== wanted) return;
        const overview = await fileWorker.call("open", source, onProgress);
        const stored = await workOn(overview.id);
        const work = stored ?? { ...noWork(), corrections: overview.corrections };
        // Views that watch the work do nothing while no file is open, and then draw everything once.
        opened.set(null);
        corrections.set(work.corrections);
        summarySettings.set(work.settings);
        opened.set(overview);
        keepFile(overview, stored ?? noWork());
        if (wanted === source) wanted = overview.source;
      });
      queue = tagged.catch(() => {});
      return tagged;
    },
    { onFailure },
  );
}

export function openFile(file: File): void {
  open(anew({ name: file.name, file, options: {} }));
  byId("picker").scrollIntoView({ block: "nearest" });
}

function show(overview: Overview): void {
  const { source, total, notes, textColumns, columns, sheet, sheets } = overview;
  const facts = [
    counted(total, "row"),
    sheets.length > 1 && `from “${sheet}”`,
    columns.length > 1 && `text in ${textColumns.map((name) => `“${name}”`).join(", ")}`,
    pack.get() && "tagged by your adapted model",
  ];
  fill(byId("picker-what"), h("strong", own("span", source.name)), h("span.faint", facts.filter(Boolean).join(" · ")));
  fill(byId("picker-notes"), ...notes.map((note) => h("li", capitalized(plainly(note)))));
  const controls = byId("picker-fields");
  keepingFocus(controls, () =>
    fill(controls, layoutFields(source.options, overview, reread(source)), ...columnFields(overview, reread(source))),
  );
  byId("picker").classList.add("filled");
}

/** Moves the picker to a view. At first that brings back the file that the user was working on. */
export async function placePicker(place: HTMLElement): Promise<void> {
  place.append(byId("picker"), byId("picker-status"));
  const source = wanted ?? (await lastFile());
  if (source && !wanted) open(source);
}

export function startPicker(): void {
  onFiles(byId<HTMLInputElement>("file"), ([file]) => openFile(file));
  const samples = Array.from(SAMPLES, ([name, title]) => button("button.small", () => open(sample(name)), title));
  byId("picker-samples").append(...samples);
  corrections.watch((labels) => fileWorker.call("correct", labels));
  opened.watch((overview) => overview && show(overview));
  pack.watch(() => wanted && open({ ...wanted }));
}
