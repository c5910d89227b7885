import type { Odds } from "../view/table.js";
import type { Job } from "./job.js";
import type { Position } from "./odds.js";
import type { SimulationOptions } from "./simulate.js";
import type { Simulation } from "./simulation.js";

/** A running worker. */
export interface JobWorker {
  /** Sends it a job. */
  post(job: Job): void;
  /** Ends it. */
  end(): void;
}

/** Starts a worker that passes each job to `runJob`. It calls `answer` in order, or `fail`. */
export type StartWorker = (
  answer: (result: unknown) => void,
  fail: (error: Error) => void,
) => JobWorker;

type Waiting = { resolve(answer: never): void; reject(error: Error): void };

/**
 * Runs jobs in order on one worker, which the first job starts. If the worker dies, its pending
 * jobs reject, and the next job starts a new worker.
 */
export class JobQueue {
  readonly #start: StartWorker;
  #running: { readonly worker: JobWorker; readonly waiting: Waiting[] } | undefined;

  /** Does not start the worker yet. */
  constructor(start: StartWorker) {
    this.#start = start;
  }

  /** Estimates the odds of a position. */
  odds(position: Position): Promise<Odds | null> {
    return this.#run({ odds: position });
  }

  /** Plays a range of deals. */
  simulate(options: SimulationOptions): Promise<Simulation> {
    return this.#run({ simulate: options });
  }

  /** Ends the worker. Its pending jobs never settle. */
  end(): void {
    const running = this.#running;
    this.#running = undefined;
    running?.waiting.splice(0);
    running?.worker.end();
  }

  #run<Answer>(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#running ??= this.#startWorker();
      this.#running.waiting.push({ resolve, reject });
      this.#running.worker.post(job);
    });
  }

  #startWorker() {
    const waiting: Waiting[] = [];
    const worker = this.#start(
      (result) => waiting.shift()?.resolve(result as never),
      (error) => {
        for (const { reject } of waiting.splice(0)) reject(error);
        if (this.#running?.waiting === waiting) this.end();
      },
    );
    return { worker, waiting };
  }
}
