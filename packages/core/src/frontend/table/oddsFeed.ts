import type { JobQueue } from "../../analysis/jobQueue.js";
import type { Odds, View } from "../../view/table.js";

/** Keeps the odds up to date. It sends one job at a time, so fast play does not build a queue. */
export class OddsFeed {
  /** The latest answer, which may be a step or two old. */
  answer: Odds | "failed" | null = null;
  readonly #jobs: JobQueue;
  readonly #onChange: () => void;
  #wanted: View | null = null;
  #isWaiting = false;

  constructor(jobs: JobQueue, onChange: () => void) {
    this.#jobs = jobs;
    this.#onChange = onChange;
  }

  /** Sets the view to compute odds for, or null for none. */
  follow(view: View | null): void {
    if (view === this.#wanted) return;
    this.#wanted = view;
    if (!view) this.answer = null;
    else if (!this.#isWaiting) void this.#ask(view);
  }

  async #ask(view: View): Promise<void> {
    this.#isWaiting = true;
    const answer = await this.#jobs.odds(view).catch(() => "failed" as const);
    this.#isWaiting = false;
    if (!this.#wanted) return;
    this.answer = answer;
    if (this.#wanted !== view) void this.#ask(this.#wanted);
    this.#onChange();
  }
}
