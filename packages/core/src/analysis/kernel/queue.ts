import type { Shuffler } from "./shuffler.js";

/**
 * All of one side's cards, as strengths in the order they will be played. Prisoners return in the
 * order in which they were captured, so a hand and its prisoners together are one queue, and the
 * rules `prisoners` and `bottom` are the same game.
 *
 * Both ends only ever move up the array. That saves wrapping every index around, and leaves the
 * cards laid in a battle just behind `head`, so there is no combat pile either.
 */
export class Queue {
  readonly cards: Uint8Array;
  head = 0;
  tail = 0;
  /** Where the hand ends and the prisoners begin. Only `shuffled-prisoners` keeps it up to date. */
  handEnd = 0;

  constructor(cards: Uint8Array) {
    this.cards = cards;
  }

  get size(): number {
    return this.tail - this.head;
  }

  /** Makes the array's first `size` cards the hand. */
  reset(size: number): void {
    this.head = 0;
    this.tail = size;
    this.handEnd = size;
  }

  /** Under `shuffled-prisoners`, makes the prisoners the hand if that is empty. */
  refill(shuffler: Shuffler): void {
    if (this.head !== this.handEnd) return;
    shuffler.shuffle(this.cards, this.head, this.tail);
    this.handEnd = this.tail;
  }

  /** Adds a card that has been laid. */
  take(from: Queue, at: number): void {
    this.cards[this.tail++] = from.cards[at] as number;
  }

  /** Stores the two ends after a loop has tracked them in local variables. */
  advance(head: number, tail: number): void {
    this.head = head;
    this.tail = tail;
  }

  /** Slides the cards so that the next one to play is at index `head`. */
  moveTo(head: number): void {
    const shift = head - this.head;
    this.cards.copyWithin(head, this.head, this.tail);
    this.head = head;
    this.tail += shift;
    this.handEnd += shift;
  }
}
