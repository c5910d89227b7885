import { checkInteger, type Range } from "../checks.js";
import { Listeners } from "./listeners.js";
import type { Match } from "./match.js";

/** How fast a game plays itself, from 1, the slowest, to 4. */
export type Speed = 1 | 2 | 3 | 4;

export const SPEED_RANGE: Range = { min: 1, max: 4 };

export function checkSpeed(value: unknown): Speed {
  return checkInteger(value, SPEED_RANGE, { code: "invalid-option", field: "speed" }) as Speed;
}

/** Runs `callback` after a delay, and returns a function that cancels it. */
export type Clock = (callback: () => void, milliseconds: number) => () => void;

/** How an {@link Autoplay} starts. */
export interface AutoplayOptions {
  /** The default is 2. */
  readonly speed?: Speed | undefined;
  /** The default uses `setTimeout`. Tests pass their own. */
  readonly clock?: Clock | undefined;
}

/** How long a step, or one move, stays on screen, in milliseconds. */
const PAUSES: Record<Speed, { usual: number; tie: number; move: number }> = {
  1: { usual: 1600, tie: 2600, move: 3000 },
  2: { usual: 900, tie: 1700, move: 1400 },
  3: { usual: 300, tie: 900, move: 600 },
  4: { usual: 100, tie: 400, move: 200 },
};

export const systemClock: Clock = (callback, milliseconds) => {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
};

/** Advances a match on a clock. It pauses by itself at the end, at a question and on going back. */
export class Autoplay {
  /** What it plays on each tick: a whole step, or a single move of one card. */
  unit: "step" | "move" = "step";
  readonly #match: Match;
  readonly #clock: Clock;
  readonly #listeners = new Listeners();
  #speed: Speed;
  #lastStep = 0;
  #cancelTimer: (() => void) | undefined;
  #stopWatching: (() => void) | undefined;

  /**
   * Starts paused.
   * @throws {@link InvalidInputError} if the speed is not 1 to 4.
   */
  constructor(match: Match, { speed = 2, clock = systemClock }: AutoplayOptions = {}) {
    this.#match = match;
    this.#clock = clock;
    this.#speed = checkSpeed(speed);
  }

  /**
   * Calls `listener` when it starts, pauses or changes speed, until the returned function is
   * called.
   */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Whether it is playing. */
  get isRunning(): boolean {
    return this.#stopWatching !== undefined;
  }

  /** How fast it plays. */
  get speed(): Speed {
    return this.#speed;
  }

  /** Takes effect at once, and throws unless the speed is 1 to 4. */
  set speed(speed: Speed) {
    checkSpeed(speed);
    if (this.isRunning) this.#schedule(speed);
    this.#speed = speed;
    this.#listeners.notify();
  }

  /** Starts playing, if the match can advance. */
  start(): void {
    if (this.isRunning || !this.#match.getSnapshot().can.advance) return;
    this.#schedule(this.#speed);
    this.#stopWatching = this.#match.subscribe(() => this.#follow());
    this.#listeners.notify();
  }

  /** Stops playing until `start` is called again. */
  pause(): void {
    if (!this.isRunning) return;
    this.dispose();
    this.#listeners.notify();
  }

  /** Cancels the timer and unsubscribes from the match, without notifying listeners. */
  dispose(): void {
    this.#cancelTimer?.();
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #follow(): void {
    // An earlier listener to the same change may have paused it.
    if (!this.isRunning) return;
    const { can, step } = this.#match.getSnapshot();
    if (can.advance && step >= this.#lastStep) this.#schedule(this.#speed);
    else this.pause();
  }

  /** The caller's clock may throw, so this calls it before changing any state. */
  #schedule(speed: Speed): void {
    const { step, view } = this.#match.getSnapshot();
    const { usual, tie, move } = PAUSES[speed];
    const tick = () => (this.unit === "move" ? this.#match.nextMove() : this.#match.advance());
    const pause = view.ties > 0 ? tie : usual;
    const cancel = this.#clock(tick, this.unit === "move" ? move : pause);
    this.#lastStep = step;
    this.#cancelTimer?.();
    this.#cancelTimer = cancel;
  }
}
