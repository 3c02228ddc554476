// Starts the views, and shows the one that the address names.

import { byId } from "./parts/dom.js";
import { acceptDrops } from "./parts/picker.js";
import { corrections } from "./state.js";
import { startRecommend } from "./views/recommend.js";
import { startTag } from "./views/tag.js";
import { startTeach } from "./views/teach.js";
import { startTry } from "./views/try.js";

const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
const firstVerdict = startTry();
/** What a view does each time that it is shown. Until then it loads nothing. */
const onShow: Record<string, () => void> = {
  "#tag": startTag(),
  "#recommend": startRecommend(),
  "#teach": startTeach(),
};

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

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  byId("offline").textContent = "Nothing is uploaded · works offline";
}

route();
addEventListener("hashchange", () => route().querySelector("h1")?.focus());
// Corrections are the user's work, and are kept nowhere else.
addEventListener("beforeunload", (event) => {
  if (corrections.get().size > 0) event.preventDefault();
});
acceptDrops();
// Where there are no service workers, as on plain HTTP, the site only lacks its promise to work offline.
firstVerdict.then(keepOffline).catch(() => {});
