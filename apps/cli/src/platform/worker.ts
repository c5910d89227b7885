// The entry point of the thread that `startWorker` starts.
import { parentPort } from "node:worker_threads";
import { runJob } from "@guerra/core/analysis";

parentPort?.on("message", (job) => parentPort?.postMessage(runJob(job)));
