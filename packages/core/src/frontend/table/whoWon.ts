import { CartaBaralho } from "../../cards/cartaBaralho.js";
import type { Setup } from "../../game/setup.js";
import { bySide, type Side, sideAhead } from "../../game/sides.js";
import type { MatchSnapshot, PartialStep } from "../../match/snapshot.js";
import type { View } from "../../view/table.js";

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

/** The quiz that asks children which card is higher. It holds their answers, and plays nothing. */
export class WhoWon {
  #game: Setup | undefined;
  /** For each step asked about, whether its first answer was right. Going back does not undo one. */
  readonly #firstAnswers = new Map<number, boolean>();
  #last:
    | { readonly asked: PartialStep; readonly guess: Guess; readonly isRight: boolean }
    | undefined;

  stateAt({ setup, partial, step, latestStep }: MatchSnapshot, isOn: boolean): WhoWonState {
    const answers = setup === this.#game ? [...this.#firstAnswers.values()] : [];
    const last = setup === this.#game ? this.#last : undefined;
    return {
      isAsking: isOn && partial !== null && hasAnswer(partial),
      wrongGuess: last?.asked === partial && !last.isRight ? last.guess : null,
      isSolved:
        last?.isRight === true && last.asked.step === step && step === latestStep && !partial,
      answered: answers.length,
      rightFirstTime: answers.filter(Boolean).length,
    };
  }

  /** Takes note of an answer, and returns whether it is right. */
  answer({ setup, partial }: MatchSnapshot, guess: Guess): boolean {
    if (!partial) return false;
    if (setup !== this.#game) this.#firstAnswers.clear();
    const isRight = guess === answerAt(partial.view);
    if (!this.#firstAnswers.has(partial.step)) this.#firstAnswers.set(partial.step, isRight);
    this.#game = setup;
    this.#last = { asked: partial, guess, isRight };
    return isRight;
  }
}

function hasAnswer({ turned, view, made, moves }: PartialStep): boolean {
  // Cards move on after a tie only in a forfeit, which the higher card does not decide.
  return turned.A && turned.B && (answerAt(view) !== "tie" || made.length === moves.length);
}

function answerAt({ laid, rules }: View): Guess {
  const strengthOf = (side: Side) =>
    CartaBaralho.parse(laid[side].at(-1)?.card ?? "").strength(rules.ace);
  return sideAhead(bySide(strengthOf)) ?? "tie";
}
