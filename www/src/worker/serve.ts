// Offers a worker's services to the page.

import { expose } from "comlink";
import { usePack } from "./models.js";

export function serve<Services extends object>(own: Services) {
  const services = { ...own, usePack };
  expose(services);
  // The offline store cannot see what is fetched before it has started, and so hears of it here.
  const channel = new BroadcastChannel("opinio-packs");
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) if (name.endsWith(".pack")) channel.postMessage(name);
  }).observe({ type: "resource" });
  return services;
}
