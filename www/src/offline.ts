// The service worker: keeps one build of the site, so that it works with no network.

/** What every visitor stores. */
declare const FILES: string[];
/** The packs of the other languages, each stored when it is first used. */
declare const ON_DEMAND: string[];
declare const VERSION: string;

/** The parts of a service worker's events that are used here; the DOM's types lack them. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Other sites may share the origin, and with it the caches.
const family = `${location.pathname} `;
const cacheName = family + VERSION;
const root = new URL(".", location.href).pathname;

/** Fetches and stores a file. It is stored as if no redirect had led to it: a page cannot be opened from such an answer. */
async function store(file: string): Promise<Response> {
  const fetched = await fetch(file, { cache: "no-cache" });
  // Some hosts answer with their front page for a file that they lack.
  const isPage = fetched.headers.get("content-type")?.includes("html");
  if (!fetched.ok || (isPage && !file.endsWith(".html"))) throw new Error(`${file} is missing`);
  const response = new Response(fetched.body, { headers: fetched.headers });
  await (await caches.open(cacheName)).put(file, response.clone());
  return response;
}

// A new build waits until the user asks for it or the old one's pages have closed, so that no page mixes two builds.
scope.addEventListener("install", (event) => {
  const storeIfUsed = async (file: string) => (await caches.match(file)) && store(file);
  event.waitUntil(Promise.all([...FILES.map(store), ...ON_DEMAND.map(storeIfUsed)]));
});

scope.addEventListener("message", () => scope.skipWaiting());

scope.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  };
  event.waitUntil(dropOthers().then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = pathname.slice(root.length) || "index.html";
  if (origin !== location.origin || !pathname.startsWith(root)) return;
  if (!FILES.includes(file) && !ON_DEMAND.includes(file)) return;
  const kept = caches.match(file, { cacheName, ignoreVary: true });
  // If it cannot be stored, the page gets whatever the host answers, and can say what is wrong.
  event.respondWith(kept.then((response) => response ?? store(file)).catch(() => fetch(event.request)));
});
