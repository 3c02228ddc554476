// Imports run one way: among the files and folders of any Rust module, none leads back to itself.
// A file may extend what its own mod.rs defines. Biome checks the TypeScript.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { path } from "../support/files.mjs";

/** The paths in some source, with `a::{b, c}` spelled out, and without comments and tests. */
function paths(source) {
  let code = source.replace(/\/\/.*/g, "").replace(/#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*/, "");
  const spell = (_, start, list) => list.split(",").map((item) => `${start}${item.trim()}`);
  for (let before; before !== code; ) [before, code] = [code, code.replace(/((?:\w+::)+)\{([^{}]*)\}/g, spell)];
  return [...code.matchAll(/\w+(?:::\w+)+/g)].map(([found]) => found.split("::"));
}

/** The circles in a crate, given the source of each module by its path, such as "text/fold". */
function circles(sources) {
  const used = new Map([...sources].map(([name, source]) => [name, paths(source)]));
  const isModule = (parts) => sources.has(parts.join("/"));
  /** The module that defines what a path names, through any re-exports. */
  function resolve(from, [first, ...rest], depth = 0) {
    if (first === undefined || depth > 20) return from;
    if (first === "crate") return resolve([], rest, depth);
    if (first === "super") return resolve(from.slice(0, -1), rest, depth);
    if (isModule([...from, first])) return resolve([...from, first], rest, depth);
    const local = ([start]) => ["crate", "super"].includes(start) || isModule([...from, start]);
    const origin = used.get(from.join("/")).find((parts) => parts.at(-1) === first && local(parts));
    return origin ? resolve(from, [...origin, ...rest], depth + 1) : from;
  }
  const edges = new Map();
  for (const [name, list] of used) {
    const from = name.split("/").filter(Boolean);
    for (const to of list.filter(([first]) => /^(crate|super)$/.test(first)).map((parts) => resolve(from, parts))) {
      const fork = from.findIndex((part, index) => part !== to[index]);
      if (fork < 0 || fork >= to.length) continue;
      const [start, end] = [from, to].map((parts) => parts.slice(0, fork + 1).join("/"));
      edges.set(start, (edges.get(start) ?? new Set()).add(end));
    }
  }
  const [found, done] = [[], new Set()];
  function visit(name, trail) {
    if (trail.includes(name)) found.push([...trail.slice(trail.indexOf(name)), name].join(" -> "));
    if (done.has(name)) return;
    done.add(name);
    for (const next of edges.get(name) ?? []) visit(next, [...trail, name]);
  }
  for (const name of edges.keys()) visit(name, []);
  return found;
}

test("a circle is found through a re-export", () => {
  const crate = { "": "pub use b::B;", a: "use crate::B;", b: "pub use c::B;", "b/c": "use crate::{a::A, Other};" };
  assert.deepEqual(circles(new Map(Object.entries(crate))), ["a -> b -> a"]);
});

for (const folder of ["src", "cli/src", "lab/src"]) {
  test(`imports run one way in ${folder}`, () => {
    const files = readdirSync(path(folder), { recursive: true }).filter((file) => file.endsWith(".rs"));
    const module = (file) => file.replace(/(^(lib|main)|\/mod)?\.rs$/, "");
    assert.deepEqual(
      circles(new Map(files.map((file) => [module(file), readFileSync(path(folder, file), "utf8")]))),
      [],
    );
  });
}
