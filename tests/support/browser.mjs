// Starts a headless browser that is already installed.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import puppeteer from "puppeteer-core";

const PROGRAMS = {
  chromium: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ],
  firefox: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
};

/** The path of a browser. */
export function find(name) {
  const folders = process.env.PATH.split(delimiter);
  const paths = PROGRAMS[name].flatMap((program) => folders.map((folder) => resolve(folder, program)));
  const path = process.env[name.toUpperCase()] ?? paths.find(existsSync);
  if (!path) throw new Error(`${name} is not installed; install it, or set ${name.toUpperCase()} to its path`);
  return path;
}

/** A puppeteer browser: "chromium" or "firefox". The variables CHROMIUM and FIREFOX override its path. */
export function launch(name = "chromium") {
  const executablePath = find(name);
  if (name === "firefox") return puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath, args, timeout: 120_000 });
}
