import type { Jogador } from "./jogador.js";
import type { BySide } from "./sides.js";

/** Remembers every position of a game, to notice when one comes back. */
export class PositionLog {
  readonly #seenAtBattle = new Map<string, number>();

  /** Records the position after a battle. If it is a repeat, returns how many battles ago it was. */
  record(players: BySide<Jogador>, battle: number): number | undefined {
    const position = [ranksInPlayOrder(players.A), ranksInPlayOrder(players.B)].join("|");
    const seenAt = this.#seenAtBattle.get(position);
    if (seenAt !== undefined) return battle - seenAt;
    this.#seenAtBattle.set(position, battle);
    return undefined;
  }
}

/** Suits are left out because they decide nothing. */
function ranksInPlayOrder(player: Jogador): string {
  const { hand, prisoners } = player.inspect();
  return [...hand, ...prisoners.toReversed()].map((card) => card.rank).join("");
}
