import { areTwoPeople } from "../match/players.js";
import type { Action } from "../text/action.js";
import { normalizeKey } from "./keymap.js";
import type { AppSnapshot } from "./snapshot.js";
import { actionsIn } from "./table/actions.js";

/**
 * A key, named as the DOM's `KeyboardEvent.key` names it, or the place of a tap or click, in CSS
 * pixels.
 */
export type Press = string | { readonly x: number; readonly y: number };

/** A held key's first repeat comes after up to 660 ms. */
const WAIT_MS = 700;

/** Two taps closer than this, the width of a button, count as the same press. */
const SAME_PLACE_PX = 44;

/**
 * These answer a question, end a game or leave the screen, so a repeated press must not perform
 * them.
 */
const FINAL: readonly Action[] = [
  "end",
  "stop",
  "quit",
  ...actionsIn("guess", "question", "result"),
];

/** Whether a repeated press must not perform this action. */
export function isDebounced(
  action: Action,
  press: Press | undefined,
  { screen }: AppSnapshot,
): boolean {
  if (FINAL.includes(action)) return true;
  // The second press of a double press would undo the first, or clear the outcome that it revealed.
  const isTap = typeof press === "object";
  const showsPraise = screen.name === "table" && screen.table.whoWon.isSolved;
  if (actionsIn("turn").includes(action)) return isTap || showsPraise;
  return isTap && (action === "inside" || (action === "play" && showsPraise));
}

/** Whether another screen, game, question or result has come up between two snapshots. */
export function isNewScreen(before: AppSnapshot, after: AppSnapshot): boolean {
  const identifyScreen = ({ screen }: AppSnapshot) => {
    if (screen.name === "start") return [screen.name];
    const { setup, asking, isAskingToEnd, summary, whoWon, showing, players, step } = screen.table;
    // With two people, each step counts as a new screen, so that both get to see its outcome.
    const outcome = areTwoPeople(players) && step;
    return [setup, asking, isAskingToEnd, summary, whoWon.isAsking, showing.inside, outcome];
  };
  const earlier = identifyScreen(before);
  return identifyScreen(after).some((part, index) => part !== earlier[index]);
}

/**
 * Detects repeated presses. People double-tap and hold keys, so the press that opens a screen is
 * often followed by more that were meant for the previous screen.
 */
export class Debounce {
  readonly #now: () => number;
  #watched: { readonly press: Press; at: number } | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Starts watching the press that has just opened a screen or a question. */
  watch(press: Press): void {
    this.#watched = { press, at: this.#now() };
  }

  release(): void {
    this.#watched = undefined;
  }

  /** Records a press, and returns whether it is the watched one, repeated too soon. */
  isRepeated(press: Press): boolean {
    const watched = this.#watched;
    if (!watched || !isSame(watched.press, press)) return false;
    const now = this.#now();
    if (now - watched.at >= WAIT_MS) this.release();
    // A terminal cannot tell a held key from a pressed one, so each repeat of a key restarts the
    // wait.
    if (typeof press === "string") watched.at = now;
    return this.#watched !== undefined;
  }
}

function isSame(one: Press, other: Press): boolean {
  if (typeof one === "string")
    return typeof other === "string" && normalizeKey(one) === normalizeKey(other);
  return typeof other !== "string" && Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE_PX;
}
