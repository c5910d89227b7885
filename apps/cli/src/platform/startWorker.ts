import { Worker } from "node:worker_threads";
import type { StartWorker } from "@guerra/core/frontend";

export const startWorker: StartWorker = (answer, fail) => {
  // Jobs need little memory, but without this limit V8 lets garbage pile up in a long run.
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  worker.on("message", answer);
  worker.on("error", fail);
  worker.on("exit", (status) => fail(new Error(`status ${status}`)));
  return { post: (job) => worker.postMessage(job), end: () => void worker.terminate() };
};
