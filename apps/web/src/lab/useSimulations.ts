import { type Simulation, type SimulationOptions, simulateInParallel } from "@guerra/core/analysis";
import { JobQueue } from "@guerra/core/frontend";
import { useRef, useState } from "react";
import { startWorker } from "../platform/startWorker";

export interface Run {
  readonly state: "idle" | "running" | "done" | "cancelled" | "failed";
  readonly results: readonly Simulation[];
  /** How many games were asked for, over all the rule sets. */
  readonly games: number;
}

/** Runs simulations one after another, each on every core, and shows them as they fill. */
export function useSimulations(): Run & {
  start(all: readonly SimulationOptions[]): void;
  cancel(): void;
} {
  const [run, setRun] = useState<Run>({ state: "idle", results: [], games: 0 });
  const queues = useRef<JobQueue[]>([]);

  function endWorkers(): void {
    for (const queue of queues.current.splice(0)) queue.end();
  }

  function startQueue() {
    const queue = new JobQueue(startWorker);
    queues.current.push(queue);
    return (options: SimulationOptions) => queue.simulate(options);
  }

  async function start(all: readonly SimulationOptions[]): Promise<void> {
    setRun({
      state: "running",
      results: [],
      games: all.reduce((sum, { games }) => sum + games, 0),
    });
    try {
      for (const [index, options] of all.entries()) {
        const onProgress = (soFar: Simulation) =>
          setRun((now) => ({ ...now, results: [...now.results.slice(0, index), soFar] }));
        // After a cancel this never settles, and nothing more happens.
        await simulateInParallel(options, {
          workers: Math.min(navigator.hardwareConcurrency || 2, 32),
          start: startQueue,
          onProgress,
        });
        endWorkers();
      }
      setRun((now) => ({ ...now, state: "done" }));
    } catch {
      endWorkers();
      setRun({ state: "failed", results: [], games: 0 });
    }
  }

  function cancel(): void {
    endWorkers();
    setRun((now) => ({ ...now, state: "cancelled" }));
  }

  return { ...run, start, cancel };
}
