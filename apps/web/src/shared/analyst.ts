import type { Job } from "./job";
import { pathTo } from "./paths";

/** A Web Worker that does its jobs in order. Once it has failed, every job fails. */
export class Analyst {
  readonly #worker = new Worker(pathTo("generated/analysis.js"));
  readonly #waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  #failure: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data as never);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#failure = new Error(event.message);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
  }

  run<Answer>(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(job);
    });
  }

  end(): void {
    this.#worker.terminate();
  }
}
