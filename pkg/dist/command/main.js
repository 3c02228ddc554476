#!/usr/bin/env node
import { readFileSync } from "node:fs";
import * as host from "./host.js";
const file = (extension) => new URL(`../../wasm/command.${extension}`, import.meta.url);
const { bind } = await import(file("js").href);
const module = readFileSync(file("wasm"));
try {
    bind(host).initSync({ module });
}
catch (error) {
    host.say(`opinio: the command stopped, perhaps past the 4 GB of memory that wasm has (${error})\n`);
    host.exit(1);
}
