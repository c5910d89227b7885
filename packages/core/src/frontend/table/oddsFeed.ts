import type { Odds, View } from "../../view/table.js";
import type { JobQueue } from "../simulation/jobQueue.js";

/** Keeps the odds up to date. It sends one job at a time, so fast play does not build a queue. */
export class OddsFeed {
  readonly #jobs: JobQueue;
  readonly #onChange: () => void;
  #odds: Odds | null = null;
  #hasFailed = false;
  #wanted: View | null = null;
  #isWaiting = false;

  constructor(jobs: JobQueue, onChange: () => void) {
    this.#jobs = jobs;
    this.#onChange = onChange;
  }

  /** The latest answer, which may be a step or two old. */
  get odds(): Odds | null {
    return this.#odds;
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Sets the view to compute odds for, or null for none. */
  follow(view: View | null): void {
    if (view === this.#wanted) return;
    this.#wanted = view;
    if (!view) this.#show(null);
    else if (!this.#isWaiting) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isWaiting = true;
    let answered: View | null = null;
    while (this.#wanted && this.#wanted !== answered) {
      answered = this.#wanted;
      const answer = await this.#jobs.odds(answered).catch(() => "failed" as const);
      if (this.#wanted) this.#show(answer);
      this.#onChange();
    }
    this.#isWaiting = false;
  }

  #show(answer: Odds | "failed" | null): void {
    this.#hasFailed = answer === "failed";
    this.#odds = answer === "failed" ? null : answer;
  }
}
