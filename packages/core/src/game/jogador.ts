import type { CartaBaralho } from "../cards/cartaBaralho.js";
import { CombatPile, HandPile, PrisonerPile } from "../cards/pilhaCarta.js";
import type { Shuffle } from "../cards/random.js";
import { FullStackError } from "../errors.js";
import { parseName } from "./names.js";
import type { Winnings } from "./rules.js";

/** The name of one of a side's three piles. */
export type PileName = "hand" | "prisoners" | "combat";

/** What each of a side's three piles holds, top first. */
export type Piles<Card> = { readonly [Pile in PileName]: readonly Card[] };

/**
 * A player: a name and three stacks. The stacks are private and are never handed out, so cards
 * move only in the ways that these methods allow.
 */
export class Jogador {
  readonly #name: string;
  readonly #hand: HandPile;
  readonly #prisoners = new PrisonerPile();
  readonly #combat = new CombatPile();

  /**
   * Makes a player with these cards in hand, top first.
   * @throws {@link InvalidInputError} if the name is rejected.
   */
  constructor(name: string, hand: Iterable<CartaBaralho> = []) {
    this.#name = parseName(name);
    this.#hand = new HandPile(hand);
  }

  /** The player's name, trimmed. */
  get name(): string {
    return this.#name;
  }

  /** The cards that can still be played: the hand and the prisoners. */
  get cardsLeft(): number {
    return this.#hand.size + this.#prisoners.size;
  }

  /** The cards laid in this battle. */
  get cardsInCombat(): number {
    return this.#combat.size;
  }

  /** All of the player's cards, in the three piles. */
  get total(): number {
    return this.cardsLeft + this.cardsInCombat;
  }

  /**
   * Turns the prisoners over into the hand, if the hand is empty and there are any.
   * @param shuffle - Shuffles the new hand.
   * @returns Whether they were turned.
   * @throws {@link InvalidInputError} unless `shuffle` returns the same cards.
   */
  recyclePrisoners(shuffle?: Shuffle): boolean {
    if (!this.#hand.isEmpty || this.#prisoners.isEmpty) return false;
    this.#prisoners.turnOver(this.#hand);
    try {
      if (shuffle) this.#hand.shuffle(shuffle);
    } catch (error) {
      // Undo the turn, so that a call that throws changes nothing.
      for (const card of this.#hand.popAll()) this.#prisoners.push(card);
      throw error;
    }
    return true;
  }

  /**
   * Pops the hand, pushes that card on the combat pile, and returns it.
   * @throws {@link EmptyStackError} if the hand is empty.
   */
  layCard(): CartaBaralho {
    const card = this.#hand.pop();
    this.#combat.push(card);
    return card;
  }

  /** Empties the combat pile for the battle's winner, and returns its cards, top first. */
  releaseCombat(): CartaBaralho[] {
    return this.#combat.popAll();
  }

  /**
   * Takes won cards, in order: on the prisoners, or under the hand.
   * @throws {@link FullStackError}, before any card moves, if the player would pass 52 cards.
   */
  takeWinnings(cards: readonly CartaBaralho[], winnings: Winnings = "prisoners"): void {
    const { capacity } = this.#hand;
    if (this.total + cards.length > capacity) throw new FullStackError(capacity);
    for (const card of cards) {
      if (winnings === "bottom") this.#hand.putUnder(card);
      else this.#prisoners.push(card);
    }
  }

  /** Copies of the three piles, to look at. */
  inspect(): Piles<CartaBaralho> {
    return {
      hand: this.#hand.toArray(),
      prisoners: this.#prisoners.toArray(),
      combat: this.#combat.toArray(),
    };
  }
}
