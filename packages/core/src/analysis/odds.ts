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
  /** How many battles have been fought. */
  readonly battle: number;
  /** How the game ended, or null while it goes on. */
  readonly result: GameEnded | null;
}

const PLAYOUTS = 2000;

/**
 * Answers "am I winning?" between battles, to about ±2 points: it plays on 2,000 times, with each
 * side's own cards reshuffled and the battles left honoured. The same cards always give the same
 * odds, whatever their real order, so nothing of the game's real end leaks.
 * @returns Null during a tie, and once the game is over.
 */
export function odds({ rules, piles, battle, result }: Position): Odds | null {
  if (result || piles.A.combat.length > 0) return null;
  const hands = bySide((side) =>
    [...piles[side].hand, ...piles[side].prisoners].map(({ card }) => card).sort(),
  );
  const kernel = new Kernel(resolveRules(rules), hands);
  const counts = { A: 0, B: 0, noWinner: 0 };
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    kernel.playReshuffled(playout, battle);
    counts[kernel.winner ?? "noWinner"]++;
  }
  return { A: counts.A / PLAYOUTS, B: counts.B / PLAYOUTS, noWinner: counts.noWinner / PLAYOUTS };
}
