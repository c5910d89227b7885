import { checkChoice, checkInteger, type Source, wrongType } from "../checks.js";
import { type AceOrder, CartaBaralho, type KeptRanks, ranksOf } from "./cartaBaralho.js";
import { DECK_SIZE, PilhaCarta } from "./pilhaCarta.js";
import { randomSeed, type Shuffle, seededShuffle } from "./random.js";

/** The sizes that a deck can have: all four suits of each of its ranks, and at least two ranks. */
export const DECK_SIZES: readonly number[] = [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52];

export function checkDeck(
  size: unknown,
  source: Source = { code: "invalid-deal", field: "deck" },
): number {
  return checkChoice(size, DECK_SIZES, source);
}

/** The choices for which ranks a short deck keeps. The first is the default. */
export const KEPT_RANKS: readonly KeptRanks[] = ["highest", "lowest"];

export function checkRanks(ranks: unknown): KeptRanks {
  return checkChoice(ranks, KEPT_RANKS, { code: "invalid-deal", field: "ranks" });
}

/** The cards of a deck of this size, in the standard order. */
export function cardsOfDeck(size: number, ace: AceOrder, kept?: KeptRanks): CartaBaralho[] {
  const ranks = ranksOf(ace, size, kept);
  return CartaBaralho.ALL.filter(({ rank }) => ranks.includes(rank));
}

/**
 * A deck of cards, kept in a stack. One deck serves any number of games.
 *
 * @example
 * ```ts
 * const baralho = new Baralho();
 * baralho.shuffle(15);
 * const [a, b] = baralho.deal(); // the hands of deal 15
 * ```
 */
export class Baralho {
  /** Whether the deck was made with each of the 52 cards, once. */
  readonly isStandard: boolean;
  readonly #whenFull: readonly CartaBaralho[];
  #cards: PilhaCarta;

  /**
   * Makes a deck of these cards, listed top first: any selection, with repeats allowed.
   * @throws {@link InvalidInputError} if one is not a {@link CartaBaralho}.
   */
  constructor(cards: Iterable<CartaBaralho> = CartaBaralho.ALL) {
    this.#whenFull = checkCards(cards);
    this.#cards = this.#newPile(this.#whenFull);
    this.isStandard = this.size === DECK_SIZE && new Set(this.#whenFull).size === DECK_SIZE;
  }

  /** How many cards are left in the deck. */
  get size(): number {
    return this.#cards.size;
  }

  /** Whether every card has been drawn or dealt. */
  get isEmpty(): boolean {
    return this.#cards.isEmpty;
  }

  /** A copy of the cards that are left, top first. */
  toArray(): CartaBaralho[] {
    return this.#cards.toArray();
  }

  /** What `JSON.stringify` writes, since it cannot see private fields. */
  toJSON(): CartaBaralho[] {
    return this.toArray();
  }

  /**
   * Restores the cards that the deck was made with, in their original order.
   * @param size - Refills with a standard deck of this size instead: a multiple of 4 from 8 to 52.
   * @param ace - The ace's rank, which decides whether a short deck includes it.
   * @param ranks - Which ranks a short deck keeps.
   * @throws {@link InvalidInputError} for any other size.
   */
  refill(size?: number, ace: AceOrder = "high", ranks: KeptRanks = "highest"): void {
    const cards =
      size === undefined ? this.#whenFull : cardsOfDeck(checkDeck(size), ace, checkRanks(ranks));
    this.#cards = this.#newPile(cards);
  }

  /**
   * Shuffles the deck.
   * @param how - A deal number, or a shuffle of your own. The default is a random deal number.
   * @throws {@link InvalidInputError} if it is neither, or does not return the same cards.
   */
  shuffle(how: number | Shuffle = randomSeed()): void {
    this.#cards.shuffle(typeof how === "function" ? how : seededShuffle(how));
  }

  /**
   * Takes the top card off.
   * @throws {@link EmptyStackError} if there is none.
   */
  draw(): CartaBaralho {
    return this.#cards.pop();
  }

  /**
   * Pops the whole deck onto two piles in turn, so the last card dealt to each is its top.
   * @throws {@link EmptyStackError} if the deck was dealt and not refilled.
   */
  deal(): [PilhaCarta, PilhaCarta] {
    const first = this.#newPile();
    const second = this.#newPile();
    do {
      first.push(this.#cards.pop());
      if (!this.isEmpty) second.push(this.#cards.pop());
    } while (!this.isEmpty);
    return [first, second];
  }

  /**
   * Deals `cardsEach` cards to each player, one at a time. The rest stay in the deck.
   * @throws {@link InvalidInputError}, before any card moves, if the deck has too few.
   */
  dealHands(players: number, cardsEach: number): PilhaCarta[] {
    const code = "invalid-option";
    checkInteger(players, { min: 1, max: this.#cards.capacity }, { code, field: "players" });
    checkInteger(
      cardsEach,
      { min: 0, max: Math.floor(this.size / players) },
      { code, field: "cardsEach" },
    );
    const hands = Array.from({ length: players }, () => this.#newPile());
    for (let round = 0; round < cardsEach; round++)
      for (const hand of hands) hand.push(this.draw());
    return hands;
  }

  /** Each pile has room for the whole deck, since one player may come to hold every card. */
  #newPile(cards?: Iterable<CartaBaralho>): PilhaCarta {
    return new PilhaCarta(cards, Math.max(this.#whenFull.length, DECK_SIZE));
  }
}

function checkCards(cards: Iterable<CartaBaralho>): CartaBaralho[] {
  const source = { code: "invalid-card", field: "cards" } as const;
  if (typeof cards?.[Symbol.iterator] !== "function")
    throw wrongType(cards, "CartaBaralho[]", source);
  return Array.from(cards, (card) => {
    if (card instanceof CartaBaralho) return card;
    throw wrongType(card, "CartaBaralho", source);
  });
}
