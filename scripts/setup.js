// Makes the npm scripts work in a fresh clone, on a machine that has only Node. It installs the
// dependencies when needed. Given an app, `cli` or `web`, it also builds that app if a source file
// has changed. It does not use turbo, which fails to start on a clean Windows install.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const app = process.argv[2];
const { env } = process;

/**
 * The oldest supported release of each major version of Node. Newer major versions are accepted.
 */
const NODE = { cli: ["20.0"], web: ["20.9"] }[app] ?? ["20.19", "22.13", "24.0"];
const OUTPUT = { cli: "apps/cli/dist/NOTICES.txt", web: "apps/web/out/NOTICES.txt" }[app];
const SETTINGS = ["pnpm-lock.yaml", "pnpm-workspace.yaml"];
const SHARED_SOURCES = ["packages/core", "packages/tools/src", "tsconfig.base.json", "LICENSE"];
const OWN_SOURCES = {
  cli: ["apps/cli"],
  web: ["apps/web", "apps/server", "docs/lesson.md", "docs/aula.md"],
}[app];
const FILTERS = {
  cli: "--filter=@guerra/cli --filter=@guerra/core",
  web: "--filter=@guerra/web... --filter=@guerra/server",
}[app];
const NOT_SOURCE = /^(\.|node_modules$|dist$|out$|temp$|test|reference$|next-env)|generated/;
const STAMPS = "node_modules/.cache/guerra";

const locale = env.LC_ALL || env.LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
// Messages go to stderr, because stdout may be the game's output in a pipe.
const say = (english, portuguese) => console.error(locale.startsWith("pt") ? portuguese : english);

checkNode();
install();
if (app) build();

function checkNode() {
  const parse = (version) => version.split(".").map(Number);
  const [major, minor] = parse(process.versions.node);
  const allowed = NODE.map(parse);
  if (major > allowed[allowed.length - 1][0]) return;
  if (allowed.some(([line, earliest]) => major === line && minor >= earliest)) return;
  say(
    `This command needs Node ${NODE.join("+ or ")}+, and you have ${process.version}. Get a later one from nodejs.org.`,
    `Este comando precisa do Node ${NODE.join("+ ou ")}+, e você tem o ${process.version}. Baixe um mais novo em nodejs.org.`,
  );
  process.exit(1);
}

function install() {
  // The last file appears when someone runs `npm install`, which breaks pnpm's symlinks.
  const state = () => fingerprint([...SETTINGS, "node_modules/.package-lock.json"]);
  const isAfterPnpmInstall =
    env.npm_lifecycle_event === "prepare" && env.npm_config_user_agent?.startsWith("pnpm");
  // The terminal game needs only its own packages. Once everything is installed, all is kept current.
  const isPartial = app === "cli" && !isAfterPnpmInstall && readStamp("install") === null;
  const stamp = isPartial ? "install-cli" : "install";
  if (!isAfterPnpmInstall && readStamp(stamp) !== state()) {
    say(
      "Installing what this command needs. This uses the network, and happens once...",
      "Instalando o que este comando precisa. Isso usa a internet e só acontece uma vez...",
    );
    // --trust-lockfile skips pnpm's check of each package's release age, which takes most of a
    // minute. `.ci/run` does that check.
    pnpm(`install --frozen-lockfile --trust-lockfile --ignore-scripts ${isPartial ? FILTERS : ""}`);
    if (!isPartial) pnpm("rebuild pnpm");
  }
  writeStamp(stamp, state());
  // With no lockfile of its own, `npm install` follows pnpm's symlinks for minutes and then crashes.
  if (!existsSync("package-lock.json"))
    writeFileSync("package-lock.json", '{ "lockfileVersion": 3 }');
}

function build() {
  // Read the sources first, so that an edit made during the build triggers another one next time.
  const sources = fingerprint([...SETTINGS, ...SHARED_SOURCES, ...OWN_SOURCES]);
  const state = () => [sources, env.BASE_PATH, env.SITE_URL, fingerprint([OUTPUT])].join("\n");
  if (readStamp(app) === state()) return;
  if (app === "cli") say("Building the terminal game...", "Compilando o jogo de terminal...");
  else say("Building the site...", "Compilando o site...");
  pnpm(`${FILTERS} run build`);
  writeStamp(app, state());
}

/** Runs the pnpm that package.json names, and shows its output only if it fails. */
function pnpm(command) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // pnpm's own binary is an optional dependency, and `npm --silent` would hide npx's errors.
  const npx = "npx --yes --prefer-offline --include=optional --loglevel=error --allow-scripts=pnpm";
  const { status, output, error } = spawnSync(`${npx} ${packageManager} ${command}`, {
    shell: true,
    // stdin may be a pipe meant for the game, so pnpm must not read it. CI=true stops its prompts.
    stdio: ["ignore", "pipe", "pipe"],
    env: { pnpm_config_registry: env.npm_config_registry, ...env, CI: "true" },
  });
  if (status === 0) return;
  console.error(error?.message ?? output.join(""));
  say(
    `"pnpm ${command}" failed with status ${status}. Fix the error above, or delete node_modules, and try again.`,
    `"pnpm ${command}" falhou com o código ${status}. Corrija o erro acima, ou apague node_modules, e tente de novo.`,
  );
  process.exit(1);
}

/** Returns a string that changes when Node's version or any source file under these paths does. */
function fingerprint(paths) {
  const describe = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}`;
    const sources = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
    return sources.flatMap((name) => describe(join(path, name)));
  };
  return [process.version, process.cwd(), ...paths.flatMap(describe)].join("\n");
}

function readStamp(name) {
  return existsSync(join(STAMPS, name)) ? readFileSync(join(STAMPS, name), "utf8") : null;
}

function writeStamp(name, state) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, name), state);
}
