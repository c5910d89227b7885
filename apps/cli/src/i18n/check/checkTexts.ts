import type { BySide, Rules, Side } from "@guerra/core";
import type { Doubt, Illegal, Mistake } from "@guerra/core/analysis";

interface FailingCard {
  readonly side: Side;
  readonly card: string;
  /** The game's battle limit. */
  readonly battles: number;
}

/** What `guerra check` tells a student. */
export interface CheckTexts {
  readonly nothingToRead: (command: string) => string;
  readonly standardInput: string;
  readonly nothingPrinted: string;
  readonly waiting: string;
  readonly stillOpen: (seconds: number) => string;

  readonly possible: (plays: number) => string;
  readonly over: string;
  readonly notOver: (cardsLeft: BySide<number>, battles: number) => string;
  readonly tooShort: string;
  readonly playOn: string;
  readonly checkLongerGame: string;
  readonly stopsWithTheDeal: (cardsLeft: BySide<number>) => string;
  readonly fitsFaceDown: (cards: number) => string;
  readonly run: string;
  readonly pipeInto: string;
  readonly tieFirst: string;
  readonly tieDecider: string;
  readonly tieCaveat: string;
  readonly illegal: (play: number, line: number) => string;
  readonly read: (plays: number, cardOfA: string, cardOfB: string) => string;
  readonly rules: (preset: string, rules: Rules) => string;
  readonly inferredRules: string;
  readonly notChecked: string;
  readonly noTie: string;
  readonly notTurnedOver: string;

  readonly reasons: Record<Illegal["reason"], (failing: FailingCard) => string>;
  readonly could: (side: Side, cards: readonly string[]) => string;
  readonly couldBeAny: (side: Side) => string;
  readonly likely: (mistake: string) => string;
  readonly mistakes: Record<Mistake, (rules: Rules) => string>;
  readonly noCommonMistake: string;
  /** Advice for each kind of illegal play, shown when no common mistake explains it. */
  readonly lookAt: Record<Illegal["reason"], string>;
  readonly longBefore: string;

  readonly noVerdict: string;
  readonly doubts: Record<Doubt, string>;
  readonly unseen: (cards: readonly string[]) => string;
  readonly noneMatch: string;
  readonly firstPlay: (cardOfA: string, cardOfB: string) => string;
  readonly secondPlay: (cardOfA: string, cardOfB: string) => string;
  readonly kinds: string;
  readonly kind: (lines: number, cards: number) => string;
  readonly tryMatch: string;
  readonly ownMatch: string;
}
