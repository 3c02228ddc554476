// The page's side of working offline: starts the service worker, and says when a new build is waiting.

import { byId } from "./parts/dom.js";

function offerUpdate(onAccept: () => void): void {
  byId("update").hidden = false;
  byId("update-reload").onclick = onAccept;
}

/** The site stores itself only once `firstVerdict` is on the page. */
export async function keepOffline(firstVerdict: Promise<unknown>): Promise<void> {
  const { serviceWorker } = navigator;
  // Where there are none, as on plain HTTP, the site only lacks its promise to work offline.
  if (!serviceWorker) return;
  const controlled = new Promise((resume) => {
    if (serviceWorker.controller) resume(null);
    else serviceWorker.addEventListener("controllerchange", resume);
  });
  // Packs that were fetched before there was a store are fetched again, through it.
  const early = new Set<string>();
  const channel = new BroadcastChannel("opinio-packs");
  channel.onmessage = ({ data }) => {
    if (!early.has(data)) controlled.then(() => fetch(data)).catch(() => {});
    early.add(data);
  };
  if (serviceWorker.controller) channel.close();

  await firstVerdict;
  const registration = await serviceWorker.register("offline.js");
  await controlled;
  byId("offline").textContent = "Nothing is uploaded · works offline";

  let isAccepted = false;
  const look = () => {
    registration.installing?.addEventListener("statechange", look);
    if (!registration.waiting) return;
    offerUpdate(() => {
      isAccepted = true;
      registration.waiting?.postMessage("take over");
    });
  };
  registration.addEventListener("updatefound", look);
  look();
  // Another tab may have let the new build in. This one keeps what the user is doing until they say so.
  serviceWorker.addEventListener("controllerchange", () =>
    isAccepted ? location.reload() : offerUpdate(() => location.reload()),
  );
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
