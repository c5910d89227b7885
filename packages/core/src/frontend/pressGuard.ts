import { plainKey } from "./actions.js";

/** A key, named as in `KEYS`, or the place of a tap or click, in CSS pixels. */
export type Press = string | { readonly x: number; readonly y: number };

/** A held key's first repeat comes after up to 660 ms. */
const REST_MS = 700;

/** A finger never lands twice on the same pixel. This is the width of a button. */
const SAME_PLACE_PX = 44;

/**
 * People tap in a rhythm, double-tap and hold keys, so the press that brings a screen is often
 * followed by more that were meant for the screen before. This tells those from the rest.
 */
export class PressGuard {
  readonly #now: () => number;
  #watched: { readonly press: Press; at: number } | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Starts watching the press that has just brought a screen or a question. */
  watch(press: Press): void {
    this.#watched = { press, at: this.#now() };
  }

  release(): void {
    this.#watched = undefined;
  }

  /** Takes note of a press, and says whether it is the watched one, come again without a rest. */
  isStray(press: Press): boolean {
    const watched = this.#watched;
    if (!watched || !isSame(watched.press, press)) return false;
    const now = this.#now();
    if (now - watched.at >= REST_MS) this.release();
    watched.at = now;
    return this.#watched !== undefined;
  }
}

function isSame(one: Press, other: Press): boolean {
  if (typeof one === "string")
    return typeof other === "string" && plainKey(one) === plainKey(other);
  return typeof other !== "string" && Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE_PX;
}
