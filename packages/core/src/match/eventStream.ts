import type { GameEvent } from "../game/events.js";
import { callListener, checkListener } from "./listeners.js";

/** Receives a game's events, one at a time and in order. */
export type GameListener = (event: GameEvent) => void;

/** How to listen to events. */
export interface ListenOptions {
  /** An `AbortSignal`. Aborting it removes the listener, even during the catch-up. */
  readonly signal?:
    | {
        readonly aborted: boolean;
        /** Called once, when listening starts. */
        addEventListener(type: "abort", listener: () => void): void;
        /** Called when listening ends. */
        removeEventListener(type: "abort", listener: () => void): void;
      }
    | undefined;
}

interface Subscriber {
  readonly listener: GameListener;
  readonly queue: GameEvent[];
}

/**
 * Delivers events to listeners. Each listener has a queue, so when one of them sends a command, the
 * new events wait behind those that the others have yet to receive.
 */
export class EventStream {
  readonly #subscribers = new Set<Subscriber>();
  #currentGame: GameEvent[] = [];
  #isDelivering = false;

  /** Sends the current game's events so far, and then each new one. */
  add(listener: GameListener, { signal }: ListenOptions = {}): () => void {
    checkListener(listener);
    const subscriber = { listener, queue: [...this.#currentGame] };
    const remove = () => {
      this.#subscribers.delete(subscriber);
      signal?.removeEventListener("abort", remove);
    };
    signal?.addEventListener("abort", remove);
    if (!signal?.aborted) this.#subscribers.add(subscriber);
    this.#deliver();
    return remove;
  }

  emit(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "game-started") this.forgetGame();
      this.#currentGame.push(event);
      for (const { queue } of this.#subscribers) queue.push(event);
    }
    this.#deliver();
  }

  /** A listener that is added after this receives nothing until the next game. */
  forgetGame(): void {
    this.#currentGame = [];
  }

  #deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    while ([...this.#subscribers].some(({ queue }) => queue.length > 0)) {
      for (const subscriber of this.#subscribers) {
        for (const event of subscriber.queue.splice(0))
          if (this.#subscribers.has(subscriber)) callListener(() => subscriber.listener(event));
      }
    }
    this.#isDelivering = false;
  }
}
