import type { CartaBaralho } from "../../cards/cartaBaralho.js";

/** So many cards, which may come out in any order. */
export interface Group {
  size: number;
  /** Those that may be in it. After a card is laid face down, they are more than it holds. */
  readonly cards: CartaBaralho[];
  /** Whether it may also hold dealt cards that nobody has seen yet. */
  readonly hasUnseen: boolean;
}

/** The order in which a side's won cards come back. */
export type ComingBack = "oldest-first" | "newest-first" | "shuffled" | "at-once";

/** A group whose cards are all known. */
export function knownGroup(...cards: CartaBaralho[]): Group {
  return { size: cards.length, cards, hasUnseen: false };
}

export function mergeGroups(groups: readonly Group[]): Group {
  // Most captures are of one play, and a long game has a great many.
  if (groups.length === 1 && groups[0]) return groups[0];
  return {
    size: countCards(groups),
    cards: [...new Set(groups.flatMap(({ cards }) => cards))],
    hasUnseen: groups.some(({ hasUnseen }) => hasUnseen),
  };
}

/** What can be known of one side's cards from its plays alone: a sequence of groups. */
export class Holding {
  /** The next to be played is first. */
  #hand: Group[];
  /** Each capture, the oldest first. */
  #prisoners: Group[] = [];
  readonly #comingBack: ComingBack;
  /** How many cards it has laid, face up or face down. */
  laid = 0;

  constructor(dealt: number, comingBack: ComingBack) {
    this.#hand = [{ size: dealt, cards: [], hasUnseen: true }];
    this.#comingBack = comingBack;
  }

  get size(): number {
    return countCards(this.#hand) + countCards(this.#prisoners);
  }

  /** What may be played next, once an empty hand has been refilled. Undefined if there is nothing. */
  next(): Group | undefined {
    if (this.#hand.length > 0) return this.#hand[0];
    const captures = this.#prisoners;
    this.#prisoners = [];
    if (this.#comingBack === "shuffled" && captures.length > 0)
      this.#hand = [mergeGroups(captures)];
    else this.#hand = this.#comingBack === "newest-first" ? captures.reverse() : captures;
    return this.#hand[0];
  }

  /** Takes out a card that `next` allows. */
  play(card: CartaBaralho): void {
    const group = this.#takeOne();
    if (group) remove(card, group);
  }

  /** Takes out so many cards unseen. */
  layFaceDown(count: number): Group[] {
    return Array.from({ length: count }).flatMap(() => {
      const group = this.#takeOne();
      return group ? { ...group, size: 1, cards: [...group.cards] } : [];
    });
  }

  /** Notes that a card has turned up, and so is not among those that were laid face down. */
  ruleOut(card: CartaBaralho): void {
    for (const group of this.#hand) remove(card, group);
    for (const group of this.#prisoners) remove(card, group);
  }

  take(capture: Group): void {
    if (this.#comingBack === "at-once") this.#hand.unshift(capture);
    else this.#prisoners.push(capture);
  }

  /** Counts one card out of the next group, and returns that group. */
  #takeOne(): Group | undefined {
    const group = this.next();
    this.laid++;
    if (group && --group.size === 0) this.#hand.shift();
    return group;
  }
}

function remove(card: CartaBaralho, { cards }: Group): void {
  if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
}

function countCards(groups: readonly Group[]): number {
  return groups.reduce((sum, { size }) => sum + size, 0);
}
