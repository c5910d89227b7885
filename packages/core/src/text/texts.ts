import type { Rank, Suit } from "../cards/cartaBaralho.js";
import type { PileName } from "../game/jogador.js";
import type { Pickup, ShortTie, Winnings } from "../game/rules.js";
import type { DealProblem, Problem, ProblemText } from "../problems.js";
import type { Action } from "./action.js";
import type { Labels } from "./labels.js";
import type { Who } from "./who.js";

/** All of core's texts in one language. The type check fails if a language leaves one out. */
export interface Texts {
  /** What the language calls itself. */
  readonly name: string;
  readonly game: GameTexts;
  readonly screens: ScreenTexts;
  /** Every error is thrown with its English message, so English needs no table to look it up in. */
  readonly errors: ErrorTexts | "as thrown";
}

/** The fixed labels, and the pieces from which `labelsFor` builds the others. */
export interface ScreenTexts extends Omit<Labels, "otherLanguage" | "rulesName" | "key"> {
  /** What the space bar is called. */
  readonly space: string;
  /** Extra keys for actions in this language. They are shown instead of the default keys. */
  readonly localKeys: { readonly [Name in Action]?: string };
  /** Marks rules that differ from their preset. */
  readonly variant: string;
}

export interface ErrorTexts {
  readonly emptyStack: string;
  readonly fullStack: (capacity: number) => string;
  readonly gameOver: string;
  readonly problems: { readonly [Name in Exclude<Problem, DealProblem>]: ProblemText<Name> };
  readonly inDealFile: ProblemText<DealProblem>;
}

/** The sentences of a game. */
export interface GameTexts {
  /** What a player with no name is called. */
  readonly players: Record<"person" | "computer" | "computerInSentence" | "you", string>;
  readonly ranks: Record<Rank, string>;
  readonly suits: Record<Suit, string>;
  readonly card: (rank: string, suit: string) => string;

  readonly step: {
    readonly dealt: (a: Who, cardsA: number, b: Who, cardsB: number) => string;
    readonly recycled: (who: Who, cards: number) => string;
    readonly bothFaceDown: (cards: number) => string;
    readonly faceDown: (who: Who, cards: number) => string;
    readonly beats: string;
    readonly losesTo: string;
    readonly ties: string;
    readonly takes: (who: Who, cards: number) => string;
    readonly held: (cards: number) => string;
    readonly forfeits: (who: Who) => string;
  };

  readonly table: {
    readonly deal: string;
    readonly ready: string;
    readonly turning: string;
    readonly battle: (battle: number, limit: number | null) => string;
    readonly war: (ties: number) => string;
    readonly byForfeit: string;
  };

  readonly result: {
    readonly wins: (who: Who) => string;
    readonly draw: string;
    readonly endless: string;
    readonly outOfCards: (loser: Who, battles: number) => string;
    readonly shortTie: string;
    readonly battleLimit: (battles: number, totals: string) => string;
    readonly stopped: (totals: string) => string;
    readonly totals: (most: number, fewest: number) => string;
    readonly repeats: (period: number) => string;
    readonly calledOff: (battles: number) => string;
  };

  readonly summary: {
    readonly battles: string;
    readonly won: string;
    readonly ties: string;
    readonly longestTie: string;
    readonly biggestCapture: string;
    readonly inRow: (ties: number, battle: number) => string;
    readonly captured: (cards: number, battle: number) => string;
  };

  readonly odds: {
    readonly title: string;
    readonly afterTie: string;
    readonly failed: string;
    readonly under: (percent: string) => string;
    readonly over: (percent: string) => string;
    readonly noWinner: string;
  };

  readonly move: {
    readonly deck: string;
    readonly pile: (who: Who, pile: PileName) => string;
    readonly pop: (card: string, from: string) => string;
    readonly reorder: string;
    readonly push: (to: string) => string;
    readonly putUnder: (to: string) => string;
  };

  readonly rules: {
    readonly battle: string;
    readonly order: (ranks: string) => string;
    readonly winnings: Record<Winnings, string>;
    readonly pickup: Record<Exclude<Pickup, "winner-first">, string>;
    readonly tie: (faceDown: number) => string;
    readonly shortTie: Record<ShortTie, string>;
    readonly end: (maxBattles: number | null) => string;
  };
}
