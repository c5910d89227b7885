import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../src/paths.ts";

type Target = { atMost: number } | { atLeast: number };

/** Prints a figure beside its target. A missed target makes the run fail. */
export function report(
  what: string,
  value: number,
  unit: string,
  target: Target,
  detail = "",
): void {
  const isMet = "atMost" in target ? value <= target.atMost : value >= target.atLeast;
  const goal = "atMost" in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  const figure = `${Number(value.toPrecision(3))}${unit}`;
  console.log(
    `${isMet ? "met   " : "MISSED"} ${what.padEnd(60)} ${figure.padStart(9)}  ${goal.padEnd(7)} ${detail}`,
  );
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function measureTime(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

type Measurement = () => number | Promise<number>;

/**
 * Measures two things in alternation, so that changes in the machine's speed affect both alike.
 * Returns the median and the range of the ratios of the pairs.
 */
export async function compare(
  rounds: number,
  one: Measurement,
  other: Measurement,
): Promise<{ ratio: number; range: string; detail: string }> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await one(), await other()]);
  const [first, second] = [pairs.map(([value]) => value), pairs.map(([, value]) => value)].map(
    (values) => Number(median(values).toPrecision(3)),
  );
  const ratios = pairs.map(([a, b]) => a / b);
  const range = [Math.min(...ratios), Math.max(...ratios)]
    .map((ratio) => `${ratio.toFixed(2)}×`)
    .join(" to ");
  return { ratio: median(ratios), range, detail: `${first} / ${second} ms` };
}

/** Node flags that make a process record its peak memory on exit, and a function to read it. */
export function memoryProbe(): { flags: string[]; peakMegabytes: () => number } {
  const [script, result] = ["probe.mjs", "peak"].map((name) => join(scratchFolder(), name)) as [
    string,
    string,
  ];
  const note = `fs.writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS))`;
  const onSignal = 'process.on("SIGTERM", () => process.exit());';
  writeFileSync(script, `import fs from "node:fs"; process.on("exit", () => ${note}); ${onSignal}`);
  return {
    flags: ["--import", pathToFileURL(script).href],
    peakMegabytes: () => (Number(readFileSync(result, "utf8")) * 1024) / 1e6,
  };
}
