// Starts the views, shows the one that the address names, and hands it the files that are dropped.

import { openFile, startPicker } from "./file/picker.js";
import { byId } from "./parts/dom.js";
import { clearAll, restore } from "./storage.js";
import { keepOffline } from "./updates.js";
import { startRecommend } from "./views/recommend/view.js";
import { startTag } from "./views/tag/view.js";
import { startPack } from "./views/teach/pack.js";
import { startTeach } from "./views/teach/view.js";
import { startTry } from "./views/try/view.js";

const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
startPicker();
const [recommend, loadPack] = [startRecommend(), startPack()];
/** What a view does each time that it is shown. Until then it loads nothing. */
const onShow: Record<string, () => void> = { "#tag": startTag(), "#recommend": recommend.show, "#teach": startTeach() };

function route(): HTMLElement {
  const current = links.find((link) => link.hash === location.hash) ?? (links[0] as HTMLAnchorElement);
  const view = (link: HTMLAnchorElement) => byId(`view-${link.hash.slice(1)}`);
  for (const link of links) {
    view(link).hidden = link !== current;
    link.ariaCurrent = link === current ? "page" : null;
  }
  document.title = `${current.textContent} · opinio`;
  onShow[current.hash]?.();
  return view(current);
}

function drop(files: [File, ...File[]]): void {
  const [file] = files;
  if (file.name.endsWith(".pack")) {
    location.hash = "#teach";
    loadPack(file);
  } else if (location.hash === "#recommend" || /\.x?html?$/i.test(file.name)) {
    location.hash = "#recommend";
    recommend.drop(files);
  } else {
    if (location.hash !== "#teach") location.hash = "#tag";
    openFile(file);
  }
}

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("over");
});
addEventListener("dragleave", () => document.body.classList.remove("over"));
addEventListener("drop", (event) => {
  const [file, ...others] = event.dataTransfer?.files ?? [];
  document.body.classList.remove("over");
  if (!file) return;
  event.preventDefault();
  drop([file, ...others]);
});
addEventListener("hashchange", () => route().querySelector("h1")?.focus());
byId("stored-clear").onclick = () => confirm("Clear all corrections, theme edits and your pack?") && clearAll();

await restore((state) => {
  byId("stored").hidden = state !== "kept";
  byId("unstored").hidden = state !== "failed";
  window.onbeforeunload = state === "failed" ? (event) => event.preventDefault() : null;
});
route();
// If the site cannot store itself, it does not say that it works offline.
keepOffline(startTry()).catch(() => {});
