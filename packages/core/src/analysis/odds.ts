import type { CardCode } from "../cards/cartaBaralho.js";
import type { GameEnded } from "../game/events.js";
import type { Piles } from "../game/jogador.js";
import { type Rules, resolveRules } from "../game/rules.js";
import { type BySide, bySide } from "../game/sides.js";
import type { Odds } from "../view/table.js";
import { Kernel } from "./kernel/kernel.js";

/** The part of a `View` that decides the odds. Pass the view itself. */
export interface Position {
  /** The rules in force. */
  readonly rules: Rules;
  /** All six piles. */
  readonly piles: BySide<Piles<{ readonly card: CardCode }>>;
  /**
   * How many cards at the bottom of each hand are newly won, and so are played after the others.
   */
  readonly wonUnder?: BySide<number>;
  /** How many battles have been fought. */
  readonly battle: number;
  /** How the game ended, or null while it goes on. */
  readonly result: GameEnded | null;
}

const PLAYOUTS = 2000;

/**
 * Estimates each side's chance of winning, to about ±2 percentage points. It finishes the game
 * 2,000 times, shuffling each pile separately and respecting the battle limit. The real order of a
 * pile does not affect the odds, so they do not reveal the real ending.
 * @returns Null during a tie, and once the game is over.
 */
export function odds({ rules, piles, wonUnder, battle, result }: Position): Odds | null {
  if (result || piles.A.combat.length > 0) return null;
  const inHand = bySide((side) => piles[side].hand.length - (wonUnder?.[side] ?? 0));
  const hands = bySide((side) => {
    const cards = [...piles[side].hand, ...piles[side].prisoners].map(({ card }) => card);
    return [...cards.slice(0, inHand[side]).sort(), ...cards.slice(inHand[side]).sort()];
  });
  const kernel = new Kernel(resolveRules(rules), hands);
  const counts = { A: 0, B: 0, noWinner: 0 };
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    kernel.playReshuffled(playout, battle, inHand);
    counts[kernel.winner ?? "noWinner"]++;
  }
  return { A: counts.A / PLAYOUTS, B: counts.B / PLAYOUTS, noWinner: counts.noWinner / PLAYOUTS };
}
