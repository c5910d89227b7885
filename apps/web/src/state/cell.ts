import { useSyncExternalStore } from "react";

/** State that lives outside React, so that a key always sees what the key before it did. */
export class Cell<State extends object> {
  readonly initial: State;
  readonly #listeners = new Set<() => void>();
  #state: State;

  constructor(initial: State) {
    this.initial = initial;
    this.#state = initial;
  }

  readonly get = (): State => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

export function useCell<State extends object>(cell: Cell<State>): State {
  return useSyncExternalStore(cell.subscribe, cell.get, () => cell.initial);
}
