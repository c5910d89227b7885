import type { Rank, Suit } from "../cards/cartaBaralho.js";
import type { PileName } from "../game/jogador.js";
import type { Pickup, ShortTie, Winnings } from "../game/rules.js";

/** The sentences of a game. Each language fills in all of it, or the build fails. */
export interface Dictionary {
  readonly ranks: Record<Rank, string>;
  readonly suits: Record<Suit, string>;
  readonly card: (rank: string, suit: string) => string;

  readonly step: {
    readonly dealt: (nameA: string, cardsA: number, nameB: string, cardsB: number) => string;
    readonly recycled: (name: string, cards: number) => string;
    readonly bothFaceDown: (cards: number) => string;
    readonly faceDown: (name: string, cards: number) => string;
    readonly beats: string;
    readonly losesTo: string;
    readonly ties: string;
    readonly takes: (name: string, cards: number) => string;
    readonly held: (cards: number) => string;
    readonly forfeits: (name: string) => string;
  };

  readonly table: {
    readonly deal: string;
    readonly ready: string;
    readonly battle: (battle: number, limit: number | null) => string;
    readonly tie: (ties: number) => string;
    readonly lastBattle: string;
    readonly byForfeit: string;
  };

  readonly result: {
    readonly wins: (name: string) => string;
    readonly draw: string;
    readonly endless: string;
    readonly outOfCards: (loser: string, battles: number) => string;
    readonly shortTie: string;
    readonly battleLimit: (battles: number, totals: string) => string;
    readonly stopped: (totals: string) => string;
    readonly totals: (higher: number, lower: number) => string;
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

  readonly odds: { readonly title: string; readonly afterTie: string; readonly noWinner: string };

  readonly move: {
    readonly deck: string;
    readonly pile: (name: string, pile: PileName) => string;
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
