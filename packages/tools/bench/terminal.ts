import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Autoplay, Match, writeSave } from "@guerra/core";
import { exampleDeals } from "@guerra/core/frontend";
import { buildSync } from "esbuild";
import { GUERRA, ROOT, scratchFolder } from "../src/paths.ts";
import { KEY, Terminal } from "../src/terminal.ts";
import { longGameAt, STEP_AT_BATTLE } from "./core.ts";
import { compare, measureTime, memoryProbe, report } from "./measure.ts";

const LONGEST = ["--seed", "367", "--pickup", "a-first", "--face-down", "1"];

/** Extra certificates slow every start of Node, which would make the ratios look better. */
const AS_USERS_RUN_IT = { NODE_EXTRA_CA_CERTS: undefined, CI: undefined };

export async function benchTerminal(): Promise<void> {
  const emptyApp = buildEmptyInkApp();
  const start = await compare(
    21,
    () => firstScreen(GUERRA),
    () => firstScreen(emptyApp),
  );
  report(
    "Time to the first screen, guerra / an empty ink app",
    start.ratio,
    "×",
    { atMost: 1.7 },
    start.detail,
  );

  await againstAnEmptyScript();

  const late = await compare(
    5,
    () => hundredSteps(STEP_AT_BATTLE[3000]),
    () => hundredSteps(STEP_AT_BATTLE[10]),
  );
  report(
    "Time of a step on screen, at battle 3,000 / at battle 10",
    late.ratio,
    "×",
    { atMost: 1.5 },
    `${late.detail} for 100 steps`,
  );

  const probe = memoryProbe();
  const skip = await compare(
    3,
    () => skipToEnd("all", probe.flags),
    () => skipToEnd("10000", []),
  );
  report(
    "Time to skip the longest game / its first 10,000 battles",
    skip.ratio,
    "×",
    { atMost: 12 },
    skip.detail,
  );
  report("Peak memory for the longest game", probe.peakMegabytes(), " MB", { atMost: 300 });

  // With a file in place of the state folder, nothing can be saved.
  const saving = await compare(
    3,
    () => autoplay(false),
    () => autoplay(true),
  );
  report(
    "Time of the fastest autoplay, saving / not saving",
    saving.ratio,
    "×",
    { atMost: 1.1 },
    saving.detail,
  );
  const pace = await compare(3, () => autoplay(false), autoplayWithoutScreen);
  report(
    "Time of the fastest autoplay, on screen / with no screen",
    pace.ratio,
    "×",
    { atMost: 1.1 },
    pace.detail,
  );
}

/** Builds a minimal ink program, bundled as the game is. */
function buildEmptyInkApp(): string {
  const outdir = scratchFolder();
  const contents = `import { render, Text } from "ink"; import { createElement } from "react";
    render(createElement(Text, null, "q quit"));`;
  buildSync({
    stdin: { contents, resolveDir: join(ROOT, "apps/cli") },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    platform: "node",
    external: ["react-devtools-core", "ws"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
  });
  return join(outdir, "stdin.mjs");
}

async function firstScreen(program: string): Promise<number> {
  const start = performance.now();
  const terminal = new Terminal([], { node: [program], env: AS_USERS_RUN_IT });
  await terminal.waitFor("q quit");
  const elapsed = performance.now() - start;
  await terminal.kill();
  return elapsed;
}

async function hundredSteps(from: number): Promise<number> {
  const match = longGameAt(from);
  const file = join(scratchFolder(), "save.json");
  writeFileSync(file, writeSave(match.toSaved()));
  const terminal = new Terminal(["resume", file]);
  await terminal.waitFor("q quit");
  const elapsed = await measureTime(async () => {
    for (let step = 0; step < 100; step++) {
      match.advance();
      const { battle, held } = match.getSnapshot().view;
      await terminal.press(
        " ",
        new RegExp(
          `Battle ${battle.toLocaleString("en")}[\\s║]+${held ? `.*${held} cards at` : "\\w+ takes? "}`,
        ),
      );
    }
  });
  await terminal.kill();
  return elapsed;
}

async function skipToEnd(battles: string, flags: readonly string[]): Promise<number> {
  const terminal = new Terminal([...LONGEST, "--battles", battles], { node: [...flags, GUERRA] });
  await terminal.waitFor("q quit");
  await terminal.press(KEY.enter, "The deal");
  const elapsed = await measureTime(() => terminal.press("e", "play again"));
  terminal.type("q");
  await terminal.exited;
  return elapsed;
}

async function autoplay(isBlocked: boolean): Promise<number> {
  const XDG_STATE_HOME = join(scratchFolder(), "state");
  if (isBlocked) writeFileSync(XDG_STATE_HOME, "");
  const terminal = new Terminal(
    ["--deal", "endless", "--battles", "100", "--auto", "--speed", "4"],
    { env: { XDG_STATE_HOME } },
  );
  await terminal.waitFor("GUERRA");
  const elapsed = await measureTime(() => terminal.waitFor("play again"));
  await terminal.kill();
  return elapsed;
}

function autoplayWithoutScreen(): Promise<number> {
  const hands = exampleDeals().find(({ name }) => name === "endless")?.hands;
  const match = new Match({ hands, rules: { maxBattles: 100 } });
  new Autoplay(match, { speed: 4 }).start();
  return measureTime(
    () =>
      new Promise((resolve) => match.subscribe(() => match.getSnapshot().summary && resolve(0))),
  );
}

/** Compares `npm start -- --version`, including the setup script, with an empty npm script. */
async function againstAnEmptyScript(): Promise<void> {
  const empty = scratchFolder();
  writeFileSync(join(empty, "package.json"), '{ "scripts": { "start": "exit 0" } }');
  const env = { ...process.env, ...AS_USERS_RUN_IT };
  const run = (line: string, cwd: string) => () =>
    measureTime(() => execSync(line, { cwd, env, stdio: "ignore" }));
  const start = run("npm start -- --version", ROOT);
  await start();
  const { ratio, detail } = await compare(21, start, run("npm start", empty));
  report("Time of npm start once built / an empty npm script", ratio, "×", { atMost: 2 }, detail);
}
