import type { Odds } from "../game/odds.js";
import type { View } from "../view/table.js";

/** Keeps the odds up to date with one question out at a time, so fast play builds no queue. */
export class OddsFeed {
  readonly #ask: (view: View) => Promise<Odds | null>;
  readonly #onChange: () => void;
  #odds: Odds | null = null;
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

  /** Names the table that odds are wanted for, or null for none. */
  follow(view: View | null): void {
    if (view === this.#wanted) return;
    this.#wanted = view;
    if (!view) this.#odds = null;
    else if (!this.#isWaiting) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isWaiting = true;
    let answered: View | null = null;
    while (this.#wanted && this.#wanted !== answered) {
      answered = this.#wanted;
      // The game goes on without odds if whatever works them out has failed.
      const odds = await this.#ask(answered).catch(() => null);
      if (this.#wanted) this.#odds = odds;
      this.#onChange();
    }
    this.#isWaiting = false;
  }
}
