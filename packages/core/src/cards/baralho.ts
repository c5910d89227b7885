import { checkChoice, type Source } from "../checks.js";
import { type AceOrder, CartaBaralho, ranksOf } from "./cartaBaralho.js";
import { PilhaCarta } from "./pilhaCarta.js";
import { checkSeed, Random, randomSeed, type Shuffle } from "./random.js";

/** The sizes that a deck can have: all four suits of each of its ranks, and at least two ranks. */
export const DECK_SIZES: readonly number[] = [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52];

export function checkDeck(
  size: unknown,
  source: Source = { code: "invalid-deal", field: "deck" },
): number {
  return checkChoice(size, DECK_SIZES, source);
}

/** The cards of a deck of this size, in the standard order. */
export function cardsOfDeck(size: number, ace: AceOrder): CartaBaralho[] {
  const ranks = ranksOf(ace, size);
  return CartaBaralho.ALL.filter(({ rank }) => ranks.includes(rank));
}

/**
 * The deck: 52 cards kept in a stack. One deck serves any number of games.
 *
 * @example
 * ```ts
 * const baralho = new Baralho();
 * baralho.shuffle(15);
 * const [a, b] = baralho.deal(); // the hands of deal 15
 * ```
 */
export class Baralho {
  readonly #cards = new PilhaCarta(CartaBaralho.ALL);

  /** How many cards are in the deck: 52, fewer in a short deck, or 0 after a deal. */
  get size(): number {
    return this.#cards.size;
  }

  /**
   * Brings the cards back, in the standard order.
   * @param size - A multiple of 4 from 8 to 52. A short deck keeps only the strongest ranks.
   * @param ace - Whether the ace is among those.
   * @throws {@link InvalidInputError} for any other size.
   */
  refill(size: number = 52, ace: AceOrder = "high"): void {
    const cards = cardsOfDeck(checkDeck(size), ace);
    this.#cards.popAll();
    for (const card of cards.toReversed()) this.#cards.push(card);
  }

  /**
   * Shuffles the deck.
   * @param how - A deal number, or a shuffle of your own. Left out, a random deal number.
   * @throws {@link InvalidInputError} if it is neither, or does not return the same cards.
   */
  shuffle(how: number | Shuffle = randomSeed()): void {
    this.#cards.shuffle(typeof how === "function" ? how : new Random(checkSeed(how)).shuffle);
  }

  /**
   * Pops the whole deck onto two piles in turn, so the last card dealt to each is its top.
   * @throws {@link EmptyStackError} if the deck was dealt and not refilled.
   */
  deal(): [PilhaCarta, PilhaCarta] {
    const first = new PilhaCarta();
    const second = new PilhaCarta();
    do {
      first.push(this.#cards.pop());
      second.push(this.#cards.pop());
    } while (!this.#cards.isEmpty);
    return [first, second];
  }
}
