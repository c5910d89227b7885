// Behind every npm script. It runs before anything is installed, so it imports only Node's own modules.
import { createRequire } from "node:module";
import { isAbsolute, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { messages } from "./messages.js";
import { build, install, pnpm, ROOT } from "./workspace.js";

const [name, ...args] = process.argv.slice(2);

/** The earliest Node of each line that will do. Any line after the last will do too. */
const NODE_FOR_TERMINAL = ["20.0"];
const NODE_FOR_NEXT = ["20.9"];
const NODE_FOR_TOOLS = ["20.19", "22.13", "24.0"];

const BUILD_ALL = "turbo run build --output-logs=errors-only";

/** What those who work on the code run. Each line is a program of the workspace. */
const TASKS = {
  test: [
    "biome ci --error-on-warnings",
    "turbo run build typecheck api docs --output-logs=errors-only",
    "depcruise --config packages/tools/import-rules.js packages/core/src apps/cli/src apps/web/src",
    "knip --config packages/tools/knip.jsonc",
    "turbo run test --concurrency=1 --continue --log-prefix=none",
  ],
  "test:platforms": [BUILD_ALL, "vitest run --root packages/platforms"],
  build: ["turbo run build"],
  dev: ["turbo run dev"],
  docs: ["turbo run docs --filter=@guerra/core"],
  bench: [BUILD_ALL, "tsx packages/tools/bench/index.ts"],
  pictures: [BUILD_ALL, "tsx packages/tools/pictures/index.ts"],
};

// What players run does without turbo, which cannot load on a clean Windows.
if (name === "start") play();
else if (name === "web") serve();
else if (name === "prepare") prepare();
else runTask(TASKS[name]);

function play() {
  needNode(NODE_FOR_TERMINAL);
  install("terminal");
  build("terminal");
  // npm runs a script in the project's root, but a file's name is typed where the player is.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.env.GUERRA_COMMAND = commandAsTyped();
  process.argv = [process.execPath, join(ROOT, "apps/cli/dist/guerra.js"), ...args];
  createRequire(import.meta.url)(process.argv[1]);
}

function serve() {
  needNode(NODE_FOR_NEXT);
  install("site");
  build("site");
  import(pathToFileURL(join(ROOT, "apps/web/scripts/serve.js")));
}

/** npm runs this to build a package that is installed from its git URL. pnpm has no need of it. */
function prepare() {
  if (process.env.npm_config_user_agent?.startsWith("pnpm")) return;
  install("terminal");
  build("terminal");
}

function runTask(lines) {
  needNode(NODE_FOR_TOOLS);
  install(name === "test:platforms" ? "platforms" : "tools");
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  for (const line of lines) {
    const words = line === lines.at(-1) ? args.map((word) => `"${word}"`) : [];
    const { status } = pnpm(["exec", line, ...words].join(" "), { stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
}

function needNode(versions) {
  const numbersOf = (version) => version.split(".").map(Number);
  const [major, minor] = numbersOf(process.versions.node);
  const lines = versions.map(numbersOf);
  if (major > lines[lines.length - 1][0]) return;
  if (lines.some(([line, earliest]) => major === line && minor >= earliest)) return;
  const command = name === "start" || name === "test" ? name : `run ${name}`;
  console.error(messages().needsNode(command, versions, process.versions.node));
  process.exit(1);
}

/** For the game's hints, since these players have no `guerra`. PowerShell's own `npm` drops the `--`. */
function commandAsTyped() {
  const npm = process.platform === "win32" ? "npm.cmd" : "npm";
  const fromRoot = relative(ROOT, process.cwd());
  const isOutside = fromRoot.startsWith("..") || isAbsolute(fromRoot);
  return `${npm}${isOutside ? ` --prefix "${ROOT}"` : ""} start --`;
}
