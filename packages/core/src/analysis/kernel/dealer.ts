import type { Shuffler } from "./shuffler.js";

/** Shuffles a deck of strengths and deals it, as `Baralho` does. */
export type Dealer = (ordered: Uint8Array) => void;

/** Takes the arrays once, as arguments, for speed. `createQuickBattles` explains why. */
export function createDealer(
  a: Uint8Array,
  b: Uint8Array,
  deck: Uint8Array,
  random: Shuffler,
): Dealer {
  return (ordered) => {
    deck.set(ordered);
    random.shuffle(deck, 0, ordered.length);
    // The deck's bottom cards are dealt last, and so end on top of the hands.
    for (let last = ordered.length - 1, depth = 0; last > 0; last -= 2, depth++) {
      b[depth] = deck[last] as number;
      a[depth] = deck[last - 1] as number;
    }
  };
}
