import { CartaBaralho } from "./cartaBaralho.js";
import { PilhaCarta } from "./pilhaCarta.js";
import { checkSeed, Random, randomSeed, type Shuffle } from "./random.js";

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

  /** How many cards are in the deck: 52, or 0 after a deal. */
  get size(): number {
    return this.#cards.size;
  }

  /** Brings all 52 cards back, in the standard order. */
  refill(): void {
    this.#cards.popAll();
    for (const card of CartaBaralho.ALL.toReversed()) this.#cards.push(card);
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
