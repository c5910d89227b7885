import type { CartaBaralho } from "../../cards/cartaBaralho.js";

/** Cards that may come out in any order, or a dealt card that nobody has seen yet. */
type Group = CartaBaralho[] | "dealt";

/** The order in which a side's won cards come back. */
export type ComingBack = "oldest-first" | "newest-first" | "shuffled" | "at-once";

/** What can be known of one side's cards from its plays alone: a sequence of groups. */
export class Holding {
  /** The next to be played is first. */
  #hand: Group[];
  /** Each capture, the oldest first. */
  #prisoners: CartaBaralho[][] = [];
  readonly #comingBack: ComingBack;

  constructor(dealt: number, comingBack: ComingBack) {
    this.#hand = Array.from({ length: dealt }, () => "dealt");
    this.#comingBack = comingBack;
  }

  /** What may be played next, once an empty hand has been refilled. Undefined if there is nothing. */
  next(): Group | undefined {
    if (this.#hand.length > 0) return this.#hand[0];
    const captures = this.#prisoners;
    this.#prisoners = [];
    if (this.#comingBack === "shuffled" && captures.length > 0) this.#hand = [captures.flat()];
    else this.#hand = this.#comingBack === "newest-first" ? captures.reverse() : captures;
    return this.#hand[0];
  }

  /** Takes out a card that `next` allows. */
  play(card: CartaBaralho): void {
    const [group] = this.#hand;
    if (Array.isArray(group) && group.length > 1) group.splice(group.indexOf(card), 1);
    else this.#hand.shift();
  }

  take(cards: CartaBaralho[]): void {
    if (this.#comingBack === "at-once") this.#hand.unshift(cards);
    else this.#prisoners.push(cards);
  }
}
