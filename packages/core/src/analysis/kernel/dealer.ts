import type { Random } from "../../cards/random.js";

/** Shuffles a deck of strengths and deals it, as `Baralho` does. */
export type Dealer = (ordered: Uint8Array, random: Random) => void;

/** The arrays are arguments of a function that is called once: see `quickBattlesOn`. */
export function dealerOn(cardsA: Uint8Array, cardsB: Uint8Array, scratch: Uint8Array): Dealer {
  return (ordered, random) => {
    const a = cardsA;
    const b = cardsB;
    const deck = scratch;
    deck.set(ordered);
    // The shuffle settles the bottom card first, and that card ends on top of a hand. So each card
    // is dealt as it is settled, and the other half of the swap is never written.
    for (let last = ordered.length - 1, depth = 0; last > 0; last -= 2, depth++) {
      const forB = random.below(last + 1);
      b[depth] = deck[forB] as number;
      deck[forB] = deck[last] as number;
      const forA = last > 1 ? random.below(last) : 0;
      a[depth] = deck[forA] as number;
      deck[forA] = deck[last - 1] as number;
    }
  };
}
