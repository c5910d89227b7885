import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
];

/** Launch options for Chromium, with background networking off. Installs it if it is missing. */
export function chromiumOptions(): LaunchOptions {
  const executablePath = process.env.CHROMIUM_PATH || findChromium() || installChromium();
  const args = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return { executablePath, args };
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => PROGRAMS.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function installChromium(): string {
  const run = (program: string, ...args: string[]) =>
    spawnSync(program, args, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  } else {
    run(
      process.execPath,
      createRequire(import.meta.url).resolve("@playwright/test/cli"),
      "install",
      "chromium",
    );
  }
  const found = findChromium();
  if (!found)
    throw new Error("No Chromium was found or installed. Install one, or set CHROMIUM_PATH.");
  return found;
}
