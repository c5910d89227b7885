import { odds, simulate } from "@guerra/core/analysis";
import type { Job } from "../shared/job";

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  postMessage("odds" in job ? odds(job.odds) : simulate(job.simulate));
});
