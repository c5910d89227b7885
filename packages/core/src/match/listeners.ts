import { wrongType } from "../checks.js";

/** The subscribers of something that changes. */
export class Listeners {
  readonly #listeners = new Set<() => void>();

  add(listener: () => void): () => void {
    checkListener(listener);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  notify(): void {
    // A copy, because a listener may subscribe or leave while it runs.
    for (const listener of [...this.#listeners]) callListener(listener);
  }
}

export function checkListener(listener: unknown): void {
  if (typeof listener !== "function")
    throw wrongType(listener, "function", { code: "invalid-option", field: "listener" });
}

/**
 * Listeners run after a change, so their errors must not make the command fail. As with DOM events,
 * a listener's error is reported to the host, and the other listeners still run.
 */
export function callListener(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    if (typeof reportError === "function") reportError(error);
    else console.error(error);
  }
}
