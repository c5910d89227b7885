import { Worker } from "node:worker_threads";
import type { Position, SimulationOptions } from "@guerra/core/analysis";

export type Job = { readonly odds: Position } | { readonly simulate: SimulationOptions };

/** A worker thread that does its jobs in order. Once it has died, every job fails. */
export class Thread {
  // A job leaves little garbage, and without a limit V8 lets it pile up in a long run.
  readonly #worker = new Worker(new URL("./worker.js", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  #death: Error | undefined;
  readonly #waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];

  constructor() {
    this.#worker.on("message", (answer) => this.#waiting.shift()?.resolve(answer as never));
    this.#worker.on("error", (error) => this.#die(error));
    this.#worker.on("exit", (status) => this.#die(new Error(`status ${status}`)));
  }

  run<Answer>(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(job);
    });
  }

  end(): void {
    void this.#worker.terminate();
  }

  #die(error: Error): void {
    this.#death ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#death);
  }
}
