import { type Simulation, type SimulationOptions, simulateInParallel } from "@guerra/core/analysis";
import { useRef, useState } from "react";
import { Analyst } from "../shared/analyst";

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
  const analysts = useRef<Analyst[]>([]);

  function endWorkers(): void {
    for (const analyst of analysts.current.splice(0)) analyst.end();
  }

  function startWorker() {
    const analyst = new Analyst();
    analysts.current.push(analyst);
    return (options: SimulationOptions) => analyst.run<Simulation>({ simulate: options });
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
          start: startWorker,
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
