#!/usr/bin/env node
// `npx opinio`: the command, compiled to wasm.

import { readFileSync } from "node:fs";
import * as host from "./host.js";

interface Glue {
  bind(host: object): { initSync(options: { module: Uint8Array }): void };
}

const file = (extension: string) => new URL(`../../wasm/command.${extension}`, import.meta.url);
const { bind }: Glue = await import(file("js").href);
const module = readFileSync(file("wasm"));
try {
  // The command runs as soon as its instance starts.
  bind(host).initSync({ module });
} catch (error) {
  host.say(`opinio: the command stopped, perhaps past the 4 GB of memory that wasm has (${error})\n`);
  host.exit(1);
}
