// A static file server on the loopback interface, for `make demo`, the tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".mjs", "text/javascript"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);

/**
 * Serves a folder under `base`. `pages` are files held in memory, by their path below `base`.
 * `redirects` lead from one such path to another. `requests` lists every path that was asked for.
 *
 * @param {string} folder
 * @param {{ base?: string, port?: number } & Partial<Record<"headers" | "pages" | "redirects", Record<string, string>>>} options
 */
export async function serve(folder, { base = "/", port = 0, headers = {}, pages = {}, redirects = {} } = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      requests.push(path);
      if (!path.startsWith(base)) throw new Error("outside the base");
      const target = redirects[path.slice(base.length)];
      if (target !== undefined) return void response.writeHead(308, { location: base + target }).end();
      const name = path.slice(base.length) + (path.endsWith("/") ? "index.html" : "");
      const body = pages[name] ?? (await readFile(join(folder, normalize(`/${name}`))));
      const type = TYPES.get(extname(name)) ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening, failed) => server.once("error", failed).listen(port, "127.0.0.1", () => listening(0)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return { url: `http://127.0.0.1:${address.port}${base}`, requests, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve(process.argv[2] ?? ".", { port: Number(process.argv[3] ?? 8080) });
  console.log(`Serving ${url}`);
}
