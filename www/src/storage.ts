// Keeps the user's work on their device: each file's corrections and theme edits, and their pack.

import { clear, createStore, del, get, keys, set, update } from "idb-keyval";
import type { Class } from "./parts/words.js";
import { corrections, type OwnPack, opened, ownPack, pack, summarySettings } from "./state.js";
import type { Corrections, Overview } from "./worker/sheet.js";
import type { Source } from "./worker/source.js";
import type { SummarySettings } from "./worker/themes.js";

/** What the user did with one file. */
export interface Work {
  corrections: Corrections;
  settings: SummarySettings;
}

// Other sites may share the origin.
const store = createStore(`opinio ${new URL(".", location.href).pathname}`, "work");
/** What could not be stored is kept here, until the page closes. */
const unsaved = new Map<string, Work>();
let writes: Promise<unknown> = Promise.resolve();
let isPackUnsaved = false;
let storedSource: Source | undefined;
let onStored: (state: "empty" | "kept" | "failed") => void = () => {};

export const noWork = (): Work => ({ corrections: new Map(), settings: { edits: [] } });
const hasWork = (work: Work) => work.corrections.size > 0 || work.settings.edits.length > 0;

/** Runs writes in their order, and then says what the device holds. */
function write(change: () => Promise<unknown>, onFailure: () => void): void {
  writes = writes.then(change).catch(onFailure).then(report);
}

async function report(): Promise<void> {
  const isKept = (await read(() => keys(store)))?.length;
  onStored(unsaved.size > 0 || isPackUnsaved ? "failed" : isKept ? "kept" : "empty");
}

/** A browser that allows no storage has stored nothing. */
async function read<T>(reading: () => Promise<T>): Promise<T | undefined> {
  try {
    return await reading();
  } catch {
    return undefined;
  }
}

function stored<T>(key: string): Promise<T | undefined> {
  return writes.then(() => read(() => get<T>(key, store)));
}

/** The work on a file, if the user has done any here. */
export async function workOn(id: string): Promise<Work | undefined> {
  return unsaved.get(id) ?? stored<Work>(`work ${id}`);
}

/** The file that was open with work on it when the page last closed. */
export function lastFile(): Promise<Source | undefined> {
  return stored("file");
}

/** Stores a file only while there is work on it. */
export function keepFile({ source }: Overview, work: Work): void {
  const wanted = hasWork(work) ? source : undefined;
  if (wanted && wanted === storedSource) return;
  storedSource = wanted;
  // Without it, the user opens the file again and finds their work.
  write(
    () => (wanted ? set("file", wanted, store) : del("file", store)),
    () => {},
  );
}

/** Stores a change, and not the whole, so that another tab's work on the same file stays. */
function changeWork(change: (work: Work) => Work): void {
  const overview = opened.get();
  if (!overview) return;
  const key = `work ${overview.id}`;
  const work = change({ corrections: corrections.get(), settings: summarySettings.get() });
  if (work.corrections !== corrections.get()) corrections.set(work.corrections);
  if (work.settings !== summarySettings.get()) summarySettings.set(work.settings);
  const save = async () => {
    await update<Work>(key, (kept) => (kept && !unsaved.has(overview.id) ? change(kept) : work), store);
    unsaved.delete(overview.id);
    if (!hasWork((await get<Work>(key, store)) ?? work)) await del(key, store);
  };
  write(save, () => (hasWork(work) ? unsaved.set(overview.id, work) : unsaved.delete(overview.id)));
  keepFile(overview, work);
}

/** Gives a text of the open file a label, or takes its label back. */
export function correct(text: string, label: Class | null): void {
  changeWork((work) => {
    const labels = new Map(work.corrections);
    if (label) labels.set(text, label);
    else labels.delete(text);
    return { ...work, corrections: labels };
  });
}

export function clearCorrections(): void {
  changeWork((work) => ({ ...work, corrections: new Map() }));
}

export function changeSettings(change: Partial<SummarySettings>): void {
  changeWork((work) => ({ ...work, settings: { ...work.settings, ...change } }));
}

export function keepPack(own: OwnPack | null, isUsed: boolean): void {
  ownPack.set(own);
  const used = isUsed ? own : null;
  if (used !== pack.get()) pack.set(used);
  isPackUnsaved = false;
  const onFailure = () => {
    isPackUnsaved = own !== null;
  };
  write(() => (own ? set("pack", { own, isUsed }, store) : del("pack", store)), onFailure);
}

export function clearAll(): void {
  changeWork(noWork);
  keepPack(null, false);
  unsaved.clear();
  write(
    () => clear(store),
    () => {},
  );
}

/** Brings the pack back, and reports to `listener` from now on. */
export async function restore(listener: typeof onStored): Promise<void> {
  const kept = await stored<{ own: OwnPack; isUsed: boolean }>("pack");
  if (kept) ownPack.set(kept.own);
  if (kept?.isUsed) pack.set(kept.own);
  onStored = listener;
  report();
}
