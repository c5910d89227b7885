import { checkInteger } from "../checks.js";
import { EmptyStackError, FullStackError } from "../errors.js";

/**
 * A list with a fixed capacity. Its public methods only read. A subclass decides how it may change,
 * and even a subclass can touch only its two ends.
 *
 * The items fill an array from slot 0, and `top` is the slot of the first item, which came in last.
 * Only `addLast` can go below slot 0. The array then wraps around, so no item is ever shifted.
 */
export class Lista<T> implements Iterable<T> {
  readonly #slots: (T | undefined)[];
  readonly #capacity: number;
  #top = -1;
  #size = 0;

  /**
   * Makes an empty list.
   * @throws {@link InvalidInputError} unless `capacity` is a positive whole number.
   */
  constructor(capacity: number) {
    const source = { code: "invalid-option", field: "capacity" } as const;
    this.#capacity = checkInteger(capacity, { min: 1, max: 2 ** 32 - 1 }, source);
    this.#slots = new Array(capacity);
  }

  /** The most items that it can hold. */
  get capacity(): number {
    return this.#capacity;
  }

  /** How many items it holds. */
  get size(): number {
    return this.#size;
  }

  /** Whether it holds nothing. */
  get isEmpty(): boolean {
    return this.#size === 0;
  }

  /** Whether it has no room left. */
  get isFull(): boolean {
    return this.#size === this.#capacity;
  }

  /** A copy of the items, first to last. Changing the copy does not change the list. */
  toArray(): T[] {
    const items: T[] = [];
    for (let index = 0; index < this.#size; index++) items.push(this.#itemAt(index));
    return items;
  }

  /** What `JSON.stringify` writes, since it cannot see private fields. */
  toJSON(): T[] {
    return this.toArray();
  }

  /** A copy of the array, and the slot of the first item, which is -1 in a new list. */
  inspectSlots(): { readonly slots: readonly (T | undefined)[]; readonly top: number } {
    const top = this.isEmpty && this.#top === -1 ? -1 : this.#wrap(this.#top);
    return { slots: [...this.#slots], top };
  }

  /** Walks over a copy of the items, first to last. */
  [Symbol.iterator](): Iterator<T> {
    return this.toArray().values();
  }

  /** Returns the first item, or throws {@link EmptyStackError}. */
  protected first(): T {
    if (this.isEmpty) throw new EmptyStackError("peek");
    return this.#itemAt(0);
  }

  /** Takes the first item out, or throws {@link EmptyStackError}. */
  protected removeFirst(): T {
    if (this.isEmpty) throw new EmptyStackError("pop");
    const item = this.#itemAt(0);
    this.#slots[this.#wrap(this.#top)] = undefined; // Frees the item.
    this.#top--;
    this.#size--;
    return item;
  }

  /** Adds an item before the first, or throws {@link FullStackError}. */
  protected addFirst(item: T): void {
    if (this.isFull) throw new FullStackError(this.#capacity);
    this.#top++;
    this.#slots[this.#wrap(this.#top)] = item;
    this.#size++;
  }

  /** Adds an item after the last, or throws {@link FullStackError}. */
  protected addLast(item: T): void {
    if (this.isFull) throw new FullStackError(this.#capacity);
    this.#slots[this.#wrap(this.#top - this.#size)] = item;
    this.#size++;
  }

  /** Leaves a slot's number as it is, unless it is past either end of the array. */
  #wrap(slot: number): number {
    return ((slot % this.#capacity) + this.#capacity) % this.#capacity;
  }

  #itemAt(index: number): T {
    // Every index below the size has an item.
    return this.#slots[this.#wrap(this.#top - index)] as T;
  }
}
