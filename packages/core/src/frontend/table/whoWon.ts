import { CartaBaralho } from "../../cards/cartaBaralho.js";
import type { Tally } from "../../formats/savedGame.js";
import { bySide, type Side, sideAhead } from "../../game/sides.js";
import type { MatchSnapshot, PartialStep } from "../../match/snapshot.js";
import type { View } from "../../view/table.js";

/** An answer to "Who won?": the side with the higher card, or a tie. */
export type Guess = Side | "tie";

/** The state of the "Who won?" quiz. The quiz never changes the game. */
export interface WhoWonState extends Omit<Tally, "step"> {
  /** Whether both cards are up, and the step waits for a right answer. */
  readonly isAsking: boolean;
  /** The last answer to this question, if it was wrong. */
  readonly wrongGuess: Guess | null;
  /** Whether the step on the table was played by a right answer. */
  readonly isSolved: boolean;
}

/**
 * The quiz that asks children which card is higher. It holds one game's answers, and plays nothing.
 */
export class WhoWon {
  tally: Tally | undefined;
  #last:
    | { readonly asked: PartialStep; readonly guess: Guess; readonly isRight: boolean }
    | undefined;

  constructor(tally?: Tally) {
    this.tally = tally;
  }

  stateAt({ partial, step, latestStep }: MatchSnapshot, isOn: boolean): WhoWonState {
    const last = this.#last;
    return {
      isAsking: isOn && partial !== null && hasAnswer(partial),
      wrongGuess: last?.asked === partial && !last.isRight ? last.guess : null,
      isSolved:
        last?.isRight === true && last.asked.step === step && step === latestStep && !partial,
      answered: this.tally?.answered ?? 0,
      rightFirstTime: this.tally?.rightFirstTime ?? 0,
    };
  }

  /**
   * Records an answer, and returns whether it is right. Only the first for each step is counted.
   */
  answer(asked: PartialStep, guess: Guess): boolean {
    const isRight = guess === answerAt(asked.view);
    const { answered = 0, rightFirstTime = 0, step } = this.tally ?? {};
    if (step !== asked.step)
      this.tally = {
        answered: answered + 1,
        rightFirstTime: rightFirstTime + Number(isRight),
        step: asked.step,
      };
    this.#last = { asked, guess, isRight };
    return isRight;
  }
}

function hasAnswer({ turned, view, made, moves }: PartialStep): boolean {
  // Cards move on after a tie only in a forfeit, which the higher card does not decide.
  return turned.A && turned.B && (answerAt(view) !== "tie" || made.length === moves.length);
}

function answerAt({ laid, rules }: View): Guess {
  const readStrength = (side: Side) =>
    CartaBaralho.parse(laid[side].at(-1)?.card ?? "").strength(rules.ace);
  return sideAhead(bySide(readStrength)) ?? "tie";
}
