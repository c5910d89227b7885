import { parentPort } from "node:worker_threads";
import { odds, simulate } from "@guerra/core/analysis";
import type { Job } from "./thread.js";

parentPort?.on("message", (job: Job) => {
  parentPort?.postMessage("odds" in job ? odds(job.odds) : simulate(job.simulate));
});
