import type { Job } from "./job";
import { pathTo } from "./paths";

/** A Web Worker that does one job at a time. Once it has failed, every job fails. */
export class Analyst {
  readonly #worker = new Worker(pathTo("generated/analysis.js"));
  #failure: Error | undefined;

  run<Answer>(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#worker.onmessage = ({ data }) => resolve(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#failure = new Error(event.message);
        reject(this.#failure);
      };
      this.#worker.postMessage(job);
    });
  }

  end(): void {
    this.#worker.terminate();
  }
}
