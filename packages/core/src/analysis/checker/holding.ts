import type { CartaBaralho } from "../../cards/cartaBaralho.js";

/** Some of a side's cards, which may be played in any order. */
export interface Group {
  size: number;
  /** The cards that may be in it. After a face-down card is laid, there are more than `size`. */
  readonly cards: CartaBaralho[];
  /** Whether it may also hold dealt cards that nobody has seen yet. */
  readonly hasUnseen: boolean;
}

/** The order in which a side's won cards come back. */
export type ComingBack = "oldest-first" | "newest-first" | "shuffled" | "at-once";

export function knownGroup(...cards: CartaBaralho[]): Group {
  return { size: cards.length, cards, hasUnseen: false };
}

export function mergeGroups(groups: readonly Group[]): Group {
  // A shortcut for speed: most captures come from a single play.
  if (groups.length === 1 && groups[0]) return groups[0];
  return {
    size: countCards(groups),
    cards: [...new Set(groups.flatMap(({ cards }) => cards))],
    hasUnseen: groups.some(({ hasUnseen }) => hasUnseen),
  };
}

/** What the checker can deduce about one side's cards from its plays: a sequence of groups. */
export class Holding {
  /** The first group is played next. */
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

  /** Returns the group that the next card comes from, if any. Refills an empty hand first. */
  next(): Group | undefined {
    if (this.#hand.length > 0) return this.#hand[0];
    const captures = this.#prisoners;
    this.#prisoners = [];
    if (this.#comingBack === "shuffled" && captures.length > 0)
      this.#hand = [mergeGroups(captures)];
    else this.#hand = this.#comingBack === "newest-first" ? captures.reverse() : captures;
    return this.#hand[0];
  }

  /** Removes a card from the group that `next` returned. */
  play(card: CartaBaralho): void {
    const group = this.#takeOne();
    if (group) remove(card, group);
  }

  /** Removes `count` cards without learning which they are. */
  layFaceDown(count: number): Group[] {
    return Array.from({ length: count }).flatMap(() => {
      const group = this.#takeOne();
      return group ? { ...group, size: 1, cards: [...group.cards] } : [];
    });
  }

  /** Records that a card was played, so it cannot be one of the face-down cards. */
  ruleOut(card: CartaBaralho): void {
    for (const group of this.#hand) remove(card, group);
    for (const group of this.#prisoners) remove(card, group);
  }

  take(capture: Group): void {
    if (this.#comingBack === "at-once") this.#hand.unshift(capture);
    else this.#prisoners.push(capture);
  }

  /** Reduces the next group's size by one, and returns that group. */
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
