/** The subscribers of something that changes. */
export class Listeners {
  readonly #listeners = new Set<() => void>();

  add(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  notify(): void {
    // A copy, because a listener may subscribe or leave while it runs.
    for (const listener of [...this.#listeners]) listener();
  }
}
