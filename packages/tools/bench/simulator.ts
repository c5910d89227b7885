import { deepStrictEqual } from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RulesInput } from "@guerra/core";
import { type Simulation, simulate } from "@guerra/core/analysis";
import { guerra } from "../src/command.ts";
import { GUERRA, scratchFolder } from "../src/paths.ts";
import { compare, measureTime, memoryProbe, report } from "./measure.ts";

const GAMES = 200_000;

/** For timing whole processes. Shorter runs would mostly measure start-up and noise. */
const LONG_RUN = { games: "3000000", pairs: 9 };

/** Rules to compare with guerra, each with its target as a fraction of guerra's speed. */
const OTHER_RULES: readonly (readonly [name: string, rules: RulesInput, atLeast: number])[] = [
  ["batalha", "batalha", 0.5],
  ["classic", "classic", 0.5],
  ["shuffled pickup", { pickup: "shuffled" }, 0.333],
  ["shuffled-prisoners", { winnings: "shuffled-prisoners" }, 0.333],
];

export async function benchSimulator(): Promise<void> {
  checkFirstMillion();
  const time =
    (rules: RulesInput, games = GAMES) =>
    () =>
      timeSimulator(rules, games);
  await againstC();

  for (const [name, rules, atLeast] of OTHER_RULES) {
    const countBattles = (preset: RulesInput) =>
      simulate({ rules: preset, games: GAMES }).battles.total;
    const { ratio, detail } = await compare(7, time("guerra"), time(rules));
    report(
      `Battles per second, ${name} / guerra`,
      (ratio * countBattles(rules)) / countBattles("guerra"),
      "×",
      { atLeast },
      detail,
    );
  }

  // Without cycle detection, an endless game would run to 100,000 battles: over 300 times as long.
  const endless = await compare(3, time({ pickup: "a-first" }, 20_000), time("guerra", 20_000));
  report(
    "Time per game, a-first pickup (85% endless) / guerra",
    endless.ratio,
    "×",
    { atMost: 100 },
    endless.detail,
  );

  await compareLongRuns(
    "Speed of two workers / one worker",
    1.7,
    () => simulateLongRun(1),
    () => simulateLongRun(2),
  );

  const [large = 0, small = 0] = ["10000000", "1000000"].map((games) => {
    const probe = memoryProbe();
    execFileSync(process.execPath, [...probe.flags, GUERRA, "simulate", "--games", games]);
    return probe.peakMegabytes();
  });
  report(
    "Peak memory, 10 million games / 1 million",
    large / small,
    "×",
    { atMost: 1.2 },
    `${Math.round(large)} / ${Math.round(small)} MB`,
  );
}

/**
 * Times the simulator in a fresh process. V8 generates slower code for typed arrays once anything
 * in a process has transferred an ArrayBuffer, and tsx does that.
 */
function timeSimulator(rules: RulesInput, games: number): number {
  const script = `import { simulate } from ${JSON.stringify(import.meta.resolve("@guerra/core/analysis"))};
    const rules = ${JSON.stringify(rules)};
    simulate({ rules, games: ${games / 10} });
    const start = performance.now();
    simulate({ rules, games: ${games} });
    console.log(String(performance.now() - start));`;
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }),
  );
}

function checkFirstMillion(): void {
  const outputs = ["1", "2", "5"].map(
    (workers) => guerra(["simulate", "--games", "1000000", "--json", "--workers", workers]).stdout,
  );
  const { wins, draws, endless, battles, longest }: Simulation = JSON.parse(outputs[0] ?? "");
  deepStrictEqual(
    [new Set(outputs).size, wins, draws, endless, battles.total, longest],
    [1, { A: 499_325, B: 500_675 }, 0, 0, 323_243_275, { seed: 73_420, battles: 3234 }],
  );
  console.log("met    Deals 0 to 999,999 give the known figures with 1, 2 and 5 workers");
}

/** Times both as whole processes, so Node's start-up and JIT compilation are included. */
async function againstC(): Promise<void> {
  const program = join(scratchFolder(), "baseline");
  const source = fileURLToPath(new URL("baseline.c", import.meta.url));
  if (spawnSync("cc", ["-O3", "-march=native", source, "-o", program]).status !== 0) {
    console.log("       There is no C compiler, so the simulator is not compared with baseline.c");
    return;
  }
  await compareLongRuns(
    "Speed on one core, guerra simulate / baseline.c",
    0.6,
    () => execFileSync(program, [LONG_RUN.games]),
    () => simulateLongRun(1),
  );
}

function simulateLongRun(workers: number): void {
  const args = ["simulate", "--games", LONG_RUN.games, "--workers", `${workers}`];
  // Extra certificates would slow Node's start-up.
  const { status, stderr } = guerra(args, { NODE_EXTRA_CA_CERTS: undefined });
  if (status !== 0) throw new Error(`guerra simulate failed: ${stderr}`);
}

/** Reports the speed of `candidate` as a multiple of the speed of `baseline`. */
async function compareLongRuns(
  label: string,
  atLeast: number,
  baseline: () => unknown,
  candidate: () => unknown,
): Promise<void> {
  const { pairs, games } = LONG_RUN;
  const { ratio, range, detail } = await compare(
    pairs,
    () => measureTime(baseline),
    () => measureTime(candidate),
  );
  const method = `median of ${pairs} pairs of ${Number(games).toLocaleString("en")} games`;
  report(label, ratio, "×", { atLeast }, `${method}, range ${range}, ${detail}`);
}
