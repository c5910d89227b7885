import { checkInteger, invalidInput, type Range } from "../checks.js";
import type { InvalidInputCode } from "../errors.js";
import type { Setup } from "../game/setup.js";
import type { BySide } from "../game/sides.js";
import * as english from "../text/en/errors.js";
import type { Player, Score } from "./players.js";

/** A point in a game, as saves and links store it: a setup and a step number, with no events. */
export interface Replay {
  /** What decides the game. */
  readonly setup: Setup;
  /** The latest step played, not counting a stop. 0 is the deal. */
  readonly step: number;
  /** Whether the players stopped after that step. */
  readonly stopped: boolean;
}

/** All that a save holds. Pass it to `new Match()` to go on playing. */
export interface SavedMatch {
  /** Who is playing. */
  readonly players: BySide<Player>;
  /** The game, and how far it has gone. */
  readonly replay: Replay;
  /** The score of the games before this one. */
  readonly score: Score;
  /** Whether this game repeats a finished deal, and so does not score. */
  readonly replayed: boolean;
}

/** No game is longer: 100,000 battles, each of at most 26 steps. */
export const STEP_RANGE: Range = { min: 0, max: 2_600_000 };

interface Playable {
  readonly isOver: boolean;
  step(): unknown;
  stop(): unknown;
}

/** Plays a newly dealt game up to the replay's step. Throws if the game ends before that. */
export function fastForward(game: Playable, replay: Replay, code: InvalidInputCode): void {
  const target = checkInteger(replay.step, STEP_RANGE, { code, field: "step" });
  for (let last = 0; last < target; last++) {
    if (game.isOver) {
      throw invalidInput(
        code,
        { problem: "past-the-end", field: "step", last },
        english.pastTheEnd,
      );
    }
    game.step();
  }
  if (!replay.stopped) return;
  if (game.isOver) {
    throw invalidInput(
      code,
      { problem: "stopped-after-end", field: "stopped" },
      english.stoppedAfterEnd,
    );
  }
  game.stop();
}
