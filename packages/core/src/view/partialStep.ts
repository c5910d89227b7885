import type { GameEvent, Step } from "../game/events.js";
import type { Side } from "../game/sides.js";
import { type Move, movesOf } from "./moves.js";
import type { View } from "./table.js";
import { viewDuring } from "./view.js";

/** A step, or the first part of one, as it plays out on the table. */
export interface Progress {
  /** The moves made, in order. */
  readonly moves: readonly Move[];
  /** The table after them. */
  readonly view: View;
  /** The same, but with a won battle's cards still in the combat piles, unless the game is over. */
  readonly restingView: View;
}

/**
 * Applies a step's events to the view before it, up to `most` moves. A battle's winner is known as
 * soon as both cards are down, before the first of them is gathered.
 */
export function playOut(
  before: View,
  events: Step,
  most: number = Number.POSITIVE_INFINITY,
): Progress {
  const made: Move[] = [];
  let view = before;
  let beforeGathering: View | undefined;
  for (const event of events) {
    const due = movesOf(view, event);
    const moves = due.slice(0, most - made.length);
    if (event.type === "battle-won") beforeGathering = viewDuring(view, event, []);
    view = viewDuring(view, event, moves);
    made.push(...moves);
    if (moves.length < due.length) break;
  }
  return { moves: made, view, restingView: view.result ? view : (beforeGathering ?? view) };
}

/**
 * Selects the events in which these sides turn their cards, without the outcome. One side's part
 * does not depend on the other's, so either may go first.
 */
export function selectTurns(events: Step, sides: readonly Side[]): GameEvent[] {
  const outcome = events.findIndex(({ type }) => type === "battle-tied" || type === "battle-won");
  return events
    .slice(0, Math.max(0, outcome))
    .filter((event) => !("side" in event) || sides.includes(event.side));
}
