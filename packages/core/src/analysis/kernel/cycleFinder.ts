import type { Queue } from "./queue.js";

/**
 * Brent's algorithm, which finds a cycle in constant memory: remember one position, compare each
 * later one with it, and remember a new one whenever the game has doubled in length.
 */
export class CycleFinder {
  readonly #cards = new Uint8Array(52);
  #sizeOfA = 0;
  #notedAt = 0;

  forget(): void {
    this.#sizeOfA = 0;
    this.#notedAt = 0;
  }

  /** A number of battles after which this position always comes back, or 0 if none is known. */
  periodAt(a: Queue, b: Queue, battle: number): number {
    if (a.size === this.#sizeOfA && this.#holds(a, 0) && this.#holds(b, a.size)) {
      return battle - this.#notedAt;
    }
    if (battle >= 2 * this.#notedAt) {
      this.#note(a, 0);
      this.#note(b, a.size);
      this.#sizeOfA = a.size;
      this.#notedAt = battle;
    }
    return 0;
  }

  #holds({ cards, head, size }: Queue, offset: number): boolean {
    for (let at = 0; at < size; at++)
      if (cards[head + at] !== this.#cards[offset + at]) return false;
    return true;
  }

  #note({ cards, head, size }: Queue, offset: number): void {
    for (let at = 0; at < size; at++) this.#cards[offset + at] = cards[head + at] as number;
  }
}
