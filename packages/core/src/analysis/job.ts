import { odds, type Position } from "./odds.js";
import { type SimulationOptions, simulate } from "./simulate.js";

/** A task for a worker. */
export type Job = { readonly odds: Position } | { readonly simulate: SimulationOptions };

/** The worker's side of a `JobQueue`: call it with each message, and post the result back. */
export function runJob(job: Job): unknown {
  return "odds" in job ? odds(job.odds) : simulate(job.simulate);
}
