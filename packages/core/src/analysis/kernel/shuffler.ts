import { rotateLeft, stateWord } from "../../cards/random.js";

/**
 * Gives the same result as `Random`'s shuffle, in place, on up to 64 cards of an array. It is
 * faster because it keeps the generator in local variables and uses only integers.
 */
export class Shuffler {
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  restart(seed: number): void {
    this.#a = stateWord(seed, 1);
    this.#b = stateWord(seed, 2);
    this.#c = stateWord(seed, 3);
    this.#d = stateWord(seed, 4);
  }

  shuffle(cards: Uint8Array, start: number, end: number): void {
    let a = this.#a | 0;
    let b = this.#b | 0;
    let c = this.#c | 0;
    let d = this.#d | 0;
    for (let size = (end - start) | 0; size > 1; ) {
      const drawn = Math.imul(rotateLeft(Math.imul(b, 5), 7), 9);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotateLeft(d, 11);

      // Lemire's pick is `drawn * size / 2^32`. The draw's top 26 bits decide it, unless the
      // product is close to an integer.
      let scaled = Math.imul(drawn >>> 6, size);
      if (((scaled + 64) & 0x3ff_ffff) < 128) {
        if (Math.imul(drawn, size) >>> 0 < (-size >>> 0) % size) continue;
        scaled = (scaled + (Math.imul(drawn & 63, size) >>> 6)) | 0;
      }
      size = (size - 1) | 0;
      const last = (start + size) | 0;
      const other = (start + (scaled >>> 26)) | 0;
      const card = cards[last] as number;
      cards[last] = cards[other] as number;
      cards[other] = card;
    }
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#d = d;
  }

  /** Where a shuffle of two cards leaves the first: 0 or 1. The draw's top bit decides. */
  placeInPair(): number {
    const b = this.#b;
    const c = this.#c ^ this.#a;
    const d = this.#d ^ b;
    this.#a ^= d;
    this.#b = b ^ c;
    this.#c = c ^ (b << 9);
    this.#d = rotateLeft(d, 11);
    return ~Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 31;
  }
}
