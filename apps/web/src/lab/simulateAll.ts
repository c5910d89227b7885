import { mergeSimulations, type Simulation, simulateInParallel } from "@guerra/core/analysis";
import { JobQueue } from "@guerra/core/frontend";
import { startWorker } from "../platform/startWorker";
import type { Question } from "./question";

/**
 * Runs the simulation on all CPU cores. Every rule set plays each batch of deals, so partial
 * results always cover the same deals. After `signal` aborts, `onProgress` is no longer called and
 * the promise never settles.
 */
export async function simulateAll(
  { ruleSets, ...deals }: Question,
  onProgress: (soFar: readonly Simulation[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const queues: JobQueue[] = [];
  const pendingBatches = new Map<number, Simulation>();
  let second: Simulation | undefined;

  function endWorkers(): void {
    for (const queue of queues) queue.end();
  }
  signal.addEventListener("abort", endWorkers);

  await simulateInParallel(
    { ...deals, rules: ruleSets[0] },
    {
      workers: Math.min(navigator.hardwareConcurrency || 2, 32),
      start() {
        const queue = new JobQueue(startWorker);
        queues.push(queue);
        return async (batch) => {
          const other = ruleSets[1] && (await queue.simulate({ ...batch, rules: ruleSets[1] }));
          if (other) pendingBatches.set(other.firstSeed, other);
          return queue.simulate(batch);
        };
      },
      // Core calls this once per batch, in deal order.
      onProgress(first) {
        const next = pendingBatches.get(deals.firstSeed + (second?.games ?? 0));
        if (next) {
          pendingBatches.delete(next.firstSeed);
          second = second ? mergeSimulations(second, next) : next;
        }
        onProgress(second ? [first, second] : [first]);
      },
    },
  ).finally(endWorkers);
}
