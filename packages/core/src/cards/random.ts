import { checkInteger, invalidInput, type Range } from "../checks.js";
import * as english from "../text/en/errors.js";

/** A function that returns the same items in a new order, without changing its argument. */
export type Shuffle = <T>(items: readonly T[]) => T[];

const TWO_TO_32 = 2 ** 32;

/** How many deal numbers there are. They start at 0. */
export const DEAL_NUMBERS: number = TWO_TO_32;

export const SEED_RANGE: Range = { min: 0, max: 0xffff_ffff };

export function checkSeed(seed: unknown, field = "seed"): number {
  return checkInteger(seed, SEED_RANGE, { code: "invalid-seed", field });
}

/**
 * Runs the caller's shuffle on a copy, and rejects a result that loses, adds or repeats an item.
 */
export function shuffledBy<T>(shuffle: Shuffle, items: readonly T[]): T[] {
  const result = typeof shuffle === "function" && shuffle([...items]);
  if (Array.isArray(result) && result.length === items.length) {
    const unmatched = [...result];
    const takeOut = (item: T) =>
      unmatched.includes(item) && unmatched.splice(unmatched.indexOf(item), 1);
    if (items.every(takeOut)) return result;
  }
  throw invalidInput("invalid-option", { problem: "not-a-shuffle" }, english.notAShuffle);
}

/**
 * Returns a repeatable shuffle: the same seed gives the same sequence of results. Each call
 * continues that sequence, so one shuffle can serve a whole replayable game.
 * @throws {@link InvalidInputError} unless `seed` is a whole number from 0 to 4,294,967,295.
 */
export function seededShuffle(seed: number): Shuffle {
  return new Random(checkSeed(seed)).shuffle;
}

/** Picks a deal number. This is the only random choice in a game that cannot be replayed. */
export function randomSeed(): number {
  return Math.floor(Math.random() * TWO_TO_32);
}

/**
 * The xoshiro128** 1.1 generator. Saves and links hold only a deal number, so the numbers that
 * it gives for a seed can never change.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  constructor(seed: number) {
    this.#a = stateWord(seed, 1);
    this.#b = stateWord(seed, 2);
    this.#c = stateWord(seed, 3);
    this.#d = stateWord(seed, 4);
  }

  /** A whole number from 0 to 2^32 - 1. */
  next(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.#b, 5), 7), 9);
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return result >>> 0;
  }

  /** Lemire's method: a number from 0 to `limit` - 1, each equally likely. */
  below(limit: number): number {
    for (;;) {
      const drawn = this.next();
      const lowBits = Math.imul(drawn, limit) >>> 0;
      // The first test nearly always passes, and saves a slow division.
      if (lowBits >= limit || lowBits >= TWO_TO_32 % limit) {
        // Limits are pile sizes, so the product stays far below 2^53 and is exact.
        return (drawn * (limit / TWO_TO_32)) >>> 0;
      }
    }
  }

  /** The Fisher-Yates shuffle. It is an arrow function, so that it keeps `this` as a callback. */
  readonly shuffle: Shuffle = <T>(items: readonly T[]): T[] => {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  };
}

/** Scrambles the seed, so that neighbouring deal numbers give unrelated games. */
export function stateWord(seed: number, index: number): number {
  let word = (seed + index * 0x9e3779b9) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
