import type { Odds, View } from "../view/table.js";

/** Keeps the odds up to date with one question out at a time, so fast play builds no queue. */
export class OddsFeed {
  readonly #ask: (view: View) => Promise<Odds | null>;
  readonly #onChange: () => void;
  #odds: Odds | null = null;
  #hasFailed = false;
  #wanted: View | null = null;
  #isWaiting = false;

  constructor(ask: (view: View) => Promise<Odds | null>, onChange: () => void) {
    this.#ask = ask;
    this.#onChange = onChange;
  }

  /** The latest answer, which may be a step or two old. */
  get odds(): Odds | null {
    return this.#odds;
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Names the table that odds are wanted for, or null for none. */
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
      const answer = await this.#answerFor(answered);
      if (this.#wanted) this.#show(answer);
      this.#onChange();
    }
    this.#isWaiting = false;
  }

  /** The game goes on without odds if whatever works them out throws or rejects. */
  async #answerFor(view: View): Promise<Odds | "failed" | null> {
    try {
      return await this.#ask(view);
    } catch {
      return "failed";
    }
  }

  #show(answer: Odds | "failed" | null): void {
    this.#hasFailed = answer === "failed";
    this.#odds = answer === "failed" ? null : answer;
  }
}
