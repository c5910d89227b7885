import { wrongType } from "../checks.js";
import { FullStackError } from "../errors.js";
import type { CartaBaralho } from "./cartaBaralho.js";
import { Pilha } from "./pilha.js";
import { type Shuffle, shuffledBy } from "./random.js";

export const DECK_SIZE = 52;

/** A stack of cards. It has room for a whole deck of 52, unless it is given another capacity. */
export class PilhaCarta extends Pilha<CartaBaralho> {
  /**
   * Makes a pile of these cards, listed top first.
   * @throws {@link FullStackError} if there are more than it has room for.
   */
  constructor(cards: Iterable<CartaBaralho> = [], capacity: number = DECK_SIZE) {
    super(capacity);
    for (const card of [...cards].toReversed()) this.push(card);
  }

  /** Pops every card, and returns them in the order they came off. */
  popAll(): CartaBaralho[] {
    const cards: CartaBaralho[] = [];
    while (!this.isEmpty) cards.push(this.pop());
    return cards;
  }

  /**
   * Pops every card, and pushes them back in the order that `shuffle` gives, first on top.
   * @throws {@link InvalidInputError}, before any card moves, unless it returns the same cards.
   */
  shuffle(shuffle: Shuffle): void {
    const cards = shuffledBy(shuffle, this.toArray());
    this.popAll();
    for (const card of cards.toReversed()) this.push(card);
  }
}

/** The face-down pile that a player plays from. */
export class HandPile extends PilhaCarta {
  /**
   * Slides a card under the pile, as Batalha's winner does. It will be played last.
   * @throws {@link FullStackError} if there is no room.
   */
  putUnder(card: CartaBaralho): void {
    this.addLast(card);
  }
}

/** The face-up pile of the cards that a player has won. */
export class PrisonerPile extends PilhaCarta {
  /**
   * Turns the pile over onto another. Popping one stack onto another reverses it, so the card
   * that was captured first ends on top.
   * @throws {@link InvalidInputError} if `onto` is this same pile.
   * @throws {@link FullStackError}, before any card moves, if they would not all fit.
   */
  turnOver(onto: PilhaCarta): void {
    checkTurnOver(this, onto);
    while (!this.isEmpty) {
      const card = this.pop();
      onto.push(card);
    }
  }
}

/** The cards that a player has laid in this battle. Ties make it grow; its top card fights. */
export class CombatPile extends PilhaCarta {}

function checkTurnOver(pile: PilhaCarta, onto: PilhaCarta): void {
  if (!(onto instanceof Pilha) || onto === pile)
    throw wrongType(onto, "Pilha, other than this one", { code: "invalid-option", field: "onto" });
  if (onto.size + pile.size > onto.capacity) throw new FullStackError(onto.capacity);
}
