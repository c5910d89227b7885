import { checkChoice, invalidInput, quote } from "../checks.js";
import * as english from "../text/en/errors.js";

/** The thirteen ranks, from the ace to the king. */
// biome-ignore format: a table
export const RANKS: readonly Rank[] = Object.freeze([
  "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
]);

/** The four suits: clubs, diamonds, hearts and spades. */
export const SUITS: readonly Suit[] = Object.freeze(["C", "D", "H", "S"]);

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" } as const;

/** A card's rank. */
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K";

/** A card's suit: clubs, diamonds, hearts or spades. Suits never decide a battle. */
export type Suit = "C" | "D" | "H" | "S";

/** A card as text, rank first: `AS`, `10H`. Events and files name cards this way. */
export type CardCode = `${Rank}${Suit}`;

/** Whether the ace ranks above the king or below the 2. */
export type AceOrder = "high" | "low";

/**
 * One playing card. It cannot change, so the 52 are made once and shared by every deck.
 *
 * @example
 * ```ts
 * CartaBaralho.parse("AS").compareTo(CartaBaralho.parse("KH"), "low"); // negative
 * ```
 */
export class CartaBaralho {
  /** The 52 cards in the standard order: `AC` to `KC`, then diamonds, hearts and spades. */
  static readonly ALL: readonly CartaBaralho[] = Object.freeze(
    SUITS.flatMap((suit) => RANKS.map((rank) => new this(rank, suit))),
  );

  static readonly #byCode = new Map<string, CartaBaralho>(
    this.ALL.map((card) => [card.code, card]),
  );

  /** `A`, `2` to `10`, `J`, `Q` or `K`. */
  readonly rank: Rank;
  /** `C`, `D`, `H` or `S`. */
  readonly suit: Suit;
  /** The rank and the suit together, such as `10H`. */
  readonly code: CardCode;

  private constructor(rank: Rank, suit: Suit) {
    // `private` is enforced only by TypeScript, so a JavaScript caller can still get here.
    this.rank = checkChoice(rank, RANKS, { code: "invalid-card", field: "rank" });
    this.suit = checkChoice(suit, SUITS, { code: "invalid-card", field: "suit" });
    this.code = `${rank}${suit}`;
    Object.freeze(this);
  }

  /**
   * The card with this code, in any letter case.
   * @param field - What an error should call the value.
   * @throws {@link InvalidInputError} if there is no such card.
   */
  static parse(code: string, field = "card"): CartaBaralho {
    const card = typeof code === "string" && CartaBaralho.#byCode.get(code.trim().toUpperCase());
    if (card) return card;
    throw invalidInput(
      "invalid-card",
      { problem: "not-a-card", field, value: quote(code) },
      english.notACard,
    );
  }

  /** The suit's symbol: ♣, ♦, ♥ or ♠. */
  get symbol(): string {
    return SYMBOLS[this.suit];
  }

  /** Whether the card is printed in red: diamonds and hearts are. */
  get isRed(): boolean {
    return this.suit === "D" || this.suit === "H";
  }

  /** The card's worth in a battle: 2 to 13, and 14 or 1 for the ace. */
  strength(ace: AceOrder = "high"): number {
    return this.rank === "A" && ace === "high" ? 14 : RANKS.indexOf(this.rank) + 1;
  }

  /** Positive if this card beats the other, negative if it loses, 0 if they tie. */
  compareTo(other: CartaBaralho, ace: AceOrder = "high"): number {
    return this.strength(ace) - other.strength(ace);
  }

  /** Whether both are the same card: the same rank and the same suit. */
  equals(other: CartaBaralho): boolean {
    return this.code === other.code;
  }

  /** The card as people read it, such as `10♥`. */
  toString(): string {
    return this.rank + this.symbol;
  }

  /** In JSON a card is its code. */
  toJSON(): CardCode {
    return this.code;
  }
}

/** The ranks of a deck of this size, from the weakest up. A short deck has only the strongest. */
export function ranksOf(ace: AceOrder, deck = 52, kept: KeptRanks = "highest"): Rank[] {
  const ranks: Rank[] = ace === "low" ? [...RANKS] : [...RANKS.slice(1), "A"];
  const count = deck / SUITS.length;
  return kept === "lowest" ? ranks.slice(0, count) : ranks.slice(-count);
}

/** Which end of the deck a short deck keeps. */
export type KeptRanks = "highest" | "lowest";

export function toCodes(cards: Iterable<CartaBaralho>): readonly CardCode[] {
  return Object.freeze([...cards].map((card) => card.code));
}
