import { CartaBaralho } from "../cards/cartaBaralho.js";
import type { Step } from "../game/events.js";
import type { Setup } from "../game/setup.js";
import { bySide, SIDES, type Side, sideAhead } from "../game/sides.js";
import type { Match } from "../match/match.js";
import type { View } from "../view/table.js";

/** An answer to "Who won?": the side with the higher card, or a tie. */
export type Guess = Side | "tie";

/** How "Who won?" stands in this game. It is no part of the game, or of a save. */
export interface WhoWonState {
  /** Whether both cards are up, and the winner waits for a right answer. */
  readonly isAsking: boolean;
  /** The last answer to this question, if it was wrong. */
  readonly wrongGuess: Guess | null;
  /** Whether the step on the table was played by a right answer. */
  readonly isSolved: boolean;
  /** How many questions have had an answer. */
  readonly answered: number;
  /** How many of those were right first time. */
  readonly rightFirstTime: number;
}

/** Asks which card is higher before a step is played, for children who are learning to compare. */
export class WhoWon {
  readonly #match: Match;
  readonly #isOn: () => boolean;
  #game: Setup | undefined;
  /** For each step asked about, whether its first answer was right. Going back does not undo one. */
  readonly #firstAnswers = new Map<number, boolean>();
  #solved: Step | undefined;
  #wrong: { readonly view: View; readonly guess: Guess } | undefined;

  constructor(match: Match, isOn: () => boolean) {
    this.#match = match;
    this.#isOn = isOn;
  }

  get state(): WhoWonState {
    const { setup, partial, events } = this.#match.getSnapshot();
    const answers = setup === this.#game ? [...this.#firstAnswers.values()] : [];
    const wrong = this.#wrong;
    return {
      isAsking: this.#isAsking(),
      wrongGuess: wrong && wrong.view === partial?.view ? wrong.guess : null,
      isSolved: events === this.#solved && !partial,
      answered: answers.length,
      rightFirstTime: answers.filter(Boolean).length,
    };
  }

  /** Turns these sides' cards, and plays the step once both are up, unless there is a question. */
  turn(sides: readonly Side[]): void {
    const match = this.#match;
    const { step, partial, isPast } = match.getSnapshot();
    const isWhole =
      new Set([...sides, ...SIDES.filter((side) => partial?.turned[side])]).size === 2;
    if (isWhole && (!this.#isOn() || isPast)) {
      match.advance();
      return;
    }
    for (const side of sides)
      if (match.getSnapshot().step === step) match.turn(side, { wait: true });
    if (isWhole && !this.#isAsking()) match.advance();
  }

  /** A right answer plays the step. */
  guess(guess: Guess): void {
    const { setup, partial } = this.#match.getSnapshot();
    if (!partial) return;
    if (setup !== this.#game) this.#firstAnswers.clear();
    this.#game = setup;
    const isRight = guess === answerAt(partial.view);
    if (!this.#firstAnswers.has(partial.step)) this.#firstAnswers.set(partial.step, isRight);
    if (isRight) {
      this.#match.advance();
      this.#solved = this.#match.getSnapshot().events;
    } else this.#wrong = { view: partial.view, guess };
  }

  #isAsking(): boolean {
    const { partial, isPast } = this.#match.getSnapshot();
    if (!this.#isOn() || isPast || !partial?.turned.A || !partial.turned.B) return false;
    // Cards move on after a tie only in a forfeit, which the higher card does not decide.
    return answerAt(partial.view) !== "tie" || partial.made.length === partial.moves.length;
  }
}

function answerAt({ laid, rules }: View): Guess {
  const strengthOf = (side: Side) =>
    CartaBaralho.parse(laid[side].at(-1)?.card ?? "").strength(rules.ace);
  return sideAhead(bySide(strengthOf)) ?? "tie";
}
