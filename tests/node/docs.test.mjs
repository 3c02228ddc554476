// Runs the JavaScript examples of the README and the manual, and follows their links.
//
// A `js` block that opens with an import is a program, and any other continues the one before it.
// A line `EXPRESSION; // => VALUE` is checked. A block marked `js browser` cannot run in Node
// and is skipped. Programs of a page share a folder, which starts with `reviews.csv`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { path } from "../support/files.mjs";

function programs(markdown) {
  const found = [];
  for (const [, block] of markdown.matchAll(/^```js\n(.*?)^```$/gms)) {
    if (block.startsWith("import ")) found.push('import { deepStrictEqual as __expect } from "node:assert";\n');
    assert.ok(found.length > 0, "a page's first example must open with its imports");
    found.push(found.pop() + block.replace(/^(.+); +\/\/ => (.+)$/gm, "__expect($1, $2);"));
  }
  return found;
}

const pages = readdirSync(path())
  .concat(readdirSync(path("docs")).map((name) => `docs/${name}`))
  .filter((name) => name.endsWith(".md"));

/** The anchors that GitHub gives a page's headings. */
const anchors = (markdown) =>
  Array.from(markdown.toLowerCase().matchAll(/^#+ (.+)$/gm), ([, title]) =>
    title.replace(/[^\w -]/g, "").replaceAll(" ", "-"),
  );

test("each link leads to a file of the repository, and to a heading that it has", () => {
  for (const page of pages) {
    for (const [, file, anchor] of readFileSync(path(page), "utf8").matchAll(/\]\(([^):#]*)#?([^):]*)\)/g)) {
      const target = readFileSync(file ? path(dirname(page), file) : path(page), "utf8");
      assert.ok(!anchor || anchors(target).includes(anchor), `${page} links to ${file}#${anchor}`);
    }
  }
});

for (const page of pages.filter((name) => readFileSync(path(name), "utf8").includes("```js\n"))) {
  test(`the examples of ${page} run`, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "opinio-"));
    context.after(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(path(), join(folder, "node_modules/opinio"), "junction");
    cpSync(path("www/samples/films.csv"), join(folder, "reviews.csv"));
    for (const program of programs(readFileSync(path(page), "utf8"))) {
      writeFileSync(join(folder, "example.mjs"), program);
      const { status, stderr } = spawnSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8" });
      assert.equal(status, 0, stderr);
    }
  });
}
