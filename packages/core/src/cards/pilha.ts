import { Lista } from "./lista.js";

/**
 * A stack: the last item pushed is the first one popped. Its top is the list's first item, so
 * `toArray` and `for...of` go from the top down.
 *
 * @example
 * ```ts
 * const stack = new Pilha<string>(2);
 * stack.push("under");
 * stack.push("over");
 * stack.pop(); // "over"
 * ```
 */
export class Pilha<T> extends Lista<T> {
  /**
   * Puts an item on top.
   * @throws {@link FullStackError} if there is no room.
   */
  push(item: T): void {
    this.addFirst(item);
  }

  /**
   * Takes the top item off and returns it.
   * @throws {@link EmptyStackError} if there is none.
   */
  pop(): T {
    return this.removeFirst();
  }

  /**
   * Returns the top item and leaves it there.
   * @throws {@link EmptyStackError} if there is none.
   */
  peek(): T {
    return this.first();
  }
}
