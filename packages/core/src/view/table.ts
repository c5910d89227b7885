import type { CardCode } from "../cards/cartaBaralho.js";
import type { BattleWon, GameEnded } from "../game/events.js";
import type { Piles } from "../game/jogador.js";
import type { Rules } from "../game/rules.js";
import type { BySide } from "../game/sides.js";

/** A card as it lies on the table. Draw its back unless `faceUp`. */
export type TableCard = { readonly card: CardCode; readonly faceUp: boolean };

/** Everything on the table at one moment. It is computed from events alone. */
export interface View {
  /** The rules in force. */
  readonly rules: Rules;
  /** The deal number. */
  readonly seed: number;
  /** All six piles, top first. */
  readonly piles: BySide<Piles<TableCard>>;
  /** How many cards each side has in its three piles. */
  readonly totals: BySide<number>;
  /**
   * If won cards go under the hand: how many cards at the bottom of each hand were won during the
   * current pass through it. Under other rules they would be prisoners.
   */
  readonly wonUnder: BySide<number>;
  /** The number of the current or last battle, or 0 at the deal. */
  readonly battle: number;
  /** How many cards are in both combat piles. Between steps, more than 0 means a tie. */
  readonly held: number;
  /** How many times the current or last battle has tied. */
  readonly ties: number;
  /** The cards of the current or last battle, in the order laid. They stay after it is won. */
  readonly laid: BySide<readonly TableCard[]>;
  /** How the last battle was won, or null while one is being fought and at the deal. */
  readonly lastBattle: BattleWon | null;
  /** How the game ended, or null while it goes on. */
  readonly result: GameEnded | null;
}

/** Each side's chance of winning, and the chance that neither does. They add up to 1. */
export type Odds = { readonly A: number; readonly B: number; readonly noWinner: number };
