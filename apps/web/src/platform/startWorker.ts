import type { StartWorker } from "@guerra/core/frontend";
import { pathTo } from "./paths";

export const startWorker: StartWorker = (answer, fail) => {
  const worker = new Worker(pathTo("generated/analysis.js"));
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message));
  };
  return { post: (job) => worker.postMessage(job), end: () => worker.terminate() };
};
