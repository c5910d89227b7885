/**
 * Simulation, odds and the checker. They have their own entry point, so that other programs do not
 * load them.
 * @packageDocumentation
 */

export type { Odds } from "../view/table.js";
export { binLengths, type LengthBin } from "./bins.js";
export { type CheckOptions, checkGame, MAX_OUTPUT_BYTES } from "./checker/checkGame.js";
export type {
  Check,
  Doubt,
  Illegal,
  Judged,
  KindOfLine,
  Mistake,
  NoVerdict,
  PlayRead,
  Possible,
  QuotedLine,
} from "./checker/verdict.js";
export { type Job, runJob } from "./job.js";
export { mergeSimulations } from "./merge.js";
export { odds, type Position } from "./odds.js";
export { simulateInParallel, type WorkerPool } from "./parallel.js";
export { type SimulationOptions, simulate } from "./simulate.js";
export type { RecordDeal, Simulation } from "./simulation.js";
