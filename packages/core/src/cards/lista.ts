import { checkInteger } from "../checks.js";
import { EmptyStackError, FullStackError } from "../errors.js";

/**
 * A list with a fixed capacity. Its public methods only read. A subclass decides how it may change,
 * and even a subclass can touch only its two ends.
 *
 * The items sit in a circular array: the list starts at any slot and wraps around, so adding at
 * either end takes constant time and never shifts an item.
 */
export class Lista<T> implements Iterable<T> {
  readonly #slots: (T | undefined)[] = [];
  readonly #capacity: number;
  #start = 0;
  #size = 0;

  /**
   * Makes an empty list.
   * @throws {@link InvalidInputError} unless `capacity` is a positive whole number.
   */
  constructor(capacity: number) {
    const source = { code: "invalid-option", field: "capacity" } as const;
    this.#capacity = checkInteger(capacity, { min: 1, max: 2 ** 32 - 1 }, source);
    this.#slots.length = capacity;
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

  /** A copy of the circular array, and the slot of the first item, to see how the list works. */
  inspectSlots(): { readonly slots: readonly (T | undefined)[]; readonly start: number } {
    return { slots: [...this.#slots], start: this.#start };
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
    this.#slots[this.#start] = undefined; // Lets the item be garbage-collected.
    this.#start = this.#slotOf(1);
    this.#size--;
    return item;
  }

  /** Adds an item before the first, or throws {@link FullStackError}. */
  protected addFirst(item: T): void {
    if (this.isFull) throw new FullStackError(this.#capacity);
    this.#start = this.#slotOf(this.#capacity - 1);
    this.#slots[this.#start] = item;
    this.#size++;
  }

  /** Adds an item after the last, or throws {@link FullStackError}. */
  protected addLast(item: T): void {
    if (this.isFull) throw new FullStackError(this.#capacity);
    this.#slots[this.#slotOf(this.#size)] = item;
    this.#size++;
  }

  #slotOf(index: number): number {
    return (this.#start + index) % this.#capacity;
  }

  #itemAt(index: number): T {
    // Every index below the size has an item.
    return this.#slots[this.#slotOf(index)] as T;
  }
}
