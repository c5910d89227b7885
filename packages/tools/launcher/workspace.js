// Installs and builds one part of the workspace, and only when something that it rests on has changed.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messages } from "./messages.js";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../../..");

const [CORE, CLI, WEB] = ["packages/core", "apps/cli", "apps/web"];
const ALL_PACKAGES = [CORE, CLI, WEB, "packages/tools", "packages/platforms"];

/** The packages that each part needs. A part that players run has a file that its build writes. */
const PARTS = {
  terminal: { packages: [CORE, CLI], output: "apps/cli/dist/program.js" },
  site: { packages: [CORE, WEB], output: "apps/web/out/NOTICES.txt" },
  tools: { packages: [CORE, CLI, WEB, "packages/tools"] },
  platforms: { packages: ALL_PACKAGES },
};

const IN_EVERY_BUILD = ["packages/tools/src/notices.js", "LICENSE"];

const SETTINGS = ["pnpm-lock.yaml", "pnpm-workspace.yaml", "tsconfig.base.json"];

/** What lies among a package's sources and is none: its tests, and whatever is generated or hidden. */
const NOT_SOURCE =
  /^(\..*|node_modules|dist|out|temp|reference|generated|test.*|next-env.*|.*\.(generated\.ts|tsbuildinfo))$/;

/** Runs the version of pnpm that package.json names. */
export function pnpm(command, options) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const line = `npx --yes --prefer-offline --allow-scripts=pnpm ${packageManager} ${command}`;
  return spawnSync(line, { cwd: ROOT, shell: true, ...options });
}

export function install(part) {
  // What is installed already is asked for too, or pnpm would take its commands away.
  const packages = ALL_PACKAGES.filter(
    (folder) =>
      PARTS[part].packages.includes(folder) || existsSync(join(ROOT, folder, "node_modules")),
  );
  const stamp = "installed";
  // npm writes this file when someone runs `npm install`, which removes links that pnpm made.
  const state = () => stateOf([...SETTINGS, "node_modules/.package-lock.json"]) + packages;
  if (readStamp(stamp) === state()) return;
  console.error(messages().installing(part));
  // Without CI, pnpm stops to ask before it replaces a node_modules that npm has made.
  quietly(`install --frozen-lockfile --ignore-scripts ${filtersOf(packages)}`, "installFailed", {
    CI: "true",
  });
  // Only an install from git needs this link, and `npm install`, typed out of habit, would crash on it.
  rmSync(join(ROOT, "node_modules/valibot"), { recursive: true, force: true });
  writeStamp(stamp, state());
}

export function build(part) {
  const { packages, output } = PARTS[part];
  const stamp = `built-${part}`;
  // It is taken first, so that an edit made during the build is built next time.
  const state =
    stateOf([...SETTINGS, ...IN_EVERY_BUILD, ...packages]) +
    process.env.BASE_PATH +
    process.env.SITE_URL;
  if (readStamp(stamp) === state + stateOf([output])) return;
  console.error(messages().building(part));
  quietly(`${filtersOf(packages)} run build`, "buildFailed");
  writeStamp(stamp, state + stateOf([output]));
}

function filtersOf(packages) {
  return packages.map((folder) => `--filter=./${folder}`).join(" ");
}

/** Shows pnpm's output only if it fails. It gets no stdin, which may be a pipe for the game. */
function quietly(command, failure, env) {
  const { status, output } = pnpm(command, {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...env },
  });
  if (status === 0) return;
  console.error(`${output.join("")}\n${messages()[failure]}`);
  process.exit(1);
}

/** A text that changes with any of these files or folders, and with the version of Node. */
function stateOf(paths) {
  return [process.version, ...paths.flatMap((path) => linesFor(join(ROOT, path)))].join("\n");
}

function linesFor(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}`;
  return readdirSync(path).flatMap((name) =>
    NOT_SOURCE.test(name) ? [] : linesFor(join(path, name)),
  );
}

/** Stamps lie in node_modules, so that deleting it starts everything afresh. */
function pathOfStamp(name) {
  return join(ROOT, "node_modules/.cache/guerra", name);
}

function readStamp(name) {
  return existsSync(pathOfStamp(name)) ? readFileSync(pathOfStamp(name), "utf8") : null;
}

function writeStamp(name, state) {
  mkdirSync(dirname(pathOfStamp(name)), { recursive: true });
  writeFileSync(pathOfStamp(name), state);
}
