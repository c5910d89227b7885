import { checkInteger } from "../checks.js";
import { shufflesInPlay } from "../game/rules.js";
import { mergeSimulations } from "./merge.js";
import { checkSimulation, type SimulationOptions } from "./simulate.js";
import type { Simulation } from "./simulation.js";

/**
 * The threads that {@link simulateInParallel} may use. Starting and ending them is the caller's
 * job.
 */
export interface WorkerPool {
  /** How many workers to use at most, 1 to 256. */
  readonly workers: number;
  /** Starts a worker, and returns a function that runs `simulate` on it. */
  readonly start: () => (options: SimulationOptions) => Promise<Simulation>;
  /** Receives the result so far, which always covers consecutive deals from the first. */
  readonly onProgress?: (soFar: Simulation) => void;
}

/** Batches start small, so that progress shows at once, and grow, so that merging costs little. */
const FIRST_BATCH = 20_000;
const LARGEST_BATCH = 250_000;

/**
 * Shares a simulation among workers. The result is that of `simulate`, however many there are. It
 * rejects if any worker fails, or `onProgress` throws. To cancel, end the workers and keep the last
 * `onProgress`.
 */
export async function simulateInParallel(
  options: SimulationOptions,
  pool: WorkerPool,
): Promise<Simulation> {
  const checked = checkSimulation(options);
  const source = { code: "invalid-option", field: "workers" } as const;
  const workers = checkInteger(pool.workers, { min: 1, max: 256 }, source);
  const { rules, hands, firstSeed, games } = checked;
  const isOneGame = hands !== undefined && !shufflesInPlay(rules);
  const batch = isOneGame ? games : Math.min(FIRST_BATCH, Math.ceil(games / workers / 16));

  const waiting = new Map<number, Simulation>();
  let soFar: Simulation | undefined;
  let assigned = 0;
  let hasFailed = false;

  function collect(result: Simulation): void {
    waiting.set(result.firstSeed, result);
    for (;;) {
      const next = waiting.get(firstSeed + (soFar?.games ?? 0));
      if (!next) return;
      waiting.delete(next.firstSeed);
      soFar = soFar ? mergeSimulations(soFar, next) : next;
      pool.onProgress?.(soFar);
    }
  }

  function assign(run: ReturnType<WorkerPool["start"]>): Promise<Simulation> | undefined {
    if (assigned === games || hasFailed) return undefined;
    const left = games - assigned;
    // Batches shrink again near the end, so that all the workers finish together.
    const size = Math.max(
      batch,
      Math.floor(Math.min(assigned / 4, left / workers / 2, LARGEST_BATCH)),
    );
    const range = { firstSeed: firstSeed + assigned, games: Math.min(size, left) };
    assigned += range.games;
    return run({ ...checked, ...range });
  }

  async function work(): Promise<void> {
    const run = pool.start();
    let running = assign(run);
    while (running) {
      const result = await running;
      // The worker gets its next batch first, so that it does not idle during the merge.
      running = assign(run);
      // If `onProgress` throws, nothing awaits this batch, so prevent an unhandled rejection.
      running?.catch(() => {});
      if (!hasFailed) collect(result);
    }
  }

  await Promise.all(
    Array.from({ length: Math.min(workers, Math.ceil(games / batch)) }, work),
  ).catch((error) => {
    hasFailed = true;
    throw error;
  });
  if (soFar?.games !== games) throw new Error("A worker answered for the wrong range of deals.");
  return soFar;
}
