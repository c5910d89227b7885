import type { CartaBaralho } from "../cards/cartaBaralho.js";
import type { Shuffle } from "../cards/random.js";
import type { Rules } from "./rules.js";
import { type BySide, opponentOf, type Side } from "./sides.js";

type Cards = readonly CartaBaralho[];

/** Puts the cards popped from both combat piles, top first, in the order the winner takes them. */
export function inPickupOrder(
  popped: BySide<Cards>,
  winner: Side,
  rules: Rules,
  shuffle: Shuffle,
): Cards {
  const winners = popped[winner];
  const losers = popped[opponentOf(winner)];
  switch (rules.pickup) {
    case "winner-first":
      return inTurn(winners, losers);
    case "loser-first":
      return inTurn(losers, winners);
    case "a-first":
      return [...popped.A.toReversed(), ...popped.B.toReversed()];
    case "winner-pile":
      return [...winners.toReversed(), ...losers.toReversed()];
    case "as-laid":
      return inTurn(popped.A.toReversed(), popped.B.toReversed());
    case "highest-first":
      return inTurn(winners, losers).sort((one, other) => other.compareTo(one, rules.ace));
    case "shuffled":
      return shuffle(inTurn(winners, losers));
  }
}

/** One card from each list in turn; when one list runs out, the rest of the other. */
function inTurn(first: Cards, second: Cards): CartaBaralho[] {
  const cards: CartaBaralho[] = [];
  for (const [index, card] of first.entries()) cards.push(card, ...second.slice(index, index + 1));
  return cards.concat(second.slice(first.length));
}
