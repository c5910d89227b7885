import { wrongType } from "../checks.js";
import type { GameEvent, Step } from "../game/events.js";

/** A game's events in any usual form: a list, what `play()` returns, or `game.steps`. */
export type Events = Iterable<GameEvent | Step>;

/**
 * Groups events into steps, as `Game` does, so that `narrateStep` can tell them one by one.
 * @throws {@link InvalidInputError} if it is given anything but events.
 */
export function stepsOf(events: Events): Step[] {
  const steps: GameEvent[][] = [];
  for (const event of flatten(events)) {
    if (startsStep(event, steps.at(-1)?.at(-1))) steps.push([]);
    // A forfeit shows that the cards laid after the tie were part of the tie's step, so merge them.
    if (
      event.type === "battle-won" &&
      event.forfeit &&
      steps.at(-1)?.at(-1)?.type === "card-played"
    )
      steps.push(steps.splice(-2).flat());
    steps.at(-1)?.push(event);
  }
  return steps;
}

export function* flatten(events: Events): Generator<GameEvent, void, undefined> {
  const source = { code: "invalid-option", field: "events" } as const;
  if (!(Symbol.iterator in Object(events))) throw wrongType(events, "GameEvent[]", source);
  for (const item of events) {
    for (const event of Array.isArray(item) ? item : [item]) {
      if (typeof event?.type !== "string") throw wrongType(event, "GameEvent", source);
      yield event;
    }
  }
}

function startsStep(event: GameEvent, previous: GameEvent | undefined): boolean {
  if (!previous || event.type === "game-started" || event.type === "battle-started") return true;
  if (event.type === "game-ended") return event.reason === "stopped";
  return previous.type === "battle-tied" && event.type !== "battle-won";
}
