// The entry point of the worker that `startWorker` starts.
import { runJob } from "@guerra/core/analysis";

addEventListener("message", ({ data }) => postMessage(runJob(data)));
