import type { GameEvent } from "./events.js";
import { Game, type GameOptions } from "./game.js";

/**
 * Plays a whole game, lazily: a step is played only when its first event is asked for.
 * @throws {@link InvalidInputError} at once, if an option is rejected.
 *
 * @example
 * ```ts
 * for (const event of play({ rules: "batalha", seed: 15 })) console.log(event);
 * ```
 */
export function play(options?: GameOptions): Generator<GameEvent, void, undefined> {
  return generateEvents(new Game(options));
}

function* generateEvents(game: Game): Generator<GameEvent, void, undefined> {
  yield* game.steps.flat();
  while (!game.isOver) yield* game.step();
}
