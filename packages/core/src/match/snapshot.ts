import type { Step } from "../game/events.js";
import type { Player, Score } from "../game/players.js";
import type { Setup } from "../game/setup.js";
import type { BySide, Side } from "../game/sides.js";
import type { Move } from "../view/moves.js";
import type { Summary } from "../view/summary.js";
import type { View } from "../view/table.js";
import type { RecordedStep } from "./recording.js";

/** Something that a {@link Match} can be told to do. `back` and `forward` are both `seek`. */
export type Command =
  | "advance"
  | "back"
  | "forward"
  | "skipToTie"
  | "skipToEnd"
  | "stop"
  | "answer"
  | "playAgain"
  | "replayDeal";

/** All that a front end needs to draw a match. */
export interface MatchSnapshot {
  /** This game's setup. It is a new object for each game, even a replayed one. */
  readonly setup: Setup;
  /** Who is playing. `playerNames` says what to call them. */
  readonly players: BySide<Player>;
  /** The score, with this game counted once it has ended. */
  readonly score: Score;
  /** Whether this game repeats a finished deal, and so does not score. */
  readonly replayed: boolean;
  /** The step at the cursor. */
  readonly step: number;
  /** The latest step played. */
  readonly latestStep: number;
  /** Whether the cursor is before the latest step. */
  readonly isPast: boolean;
  /** The table after the step at the cursor. */
  readonly view: View;
  /** That step's events. */
  readonly events: Step;
  /** That step's stack operations. */
  readonly moves: readonly Move[];
  /** Up to 40 steps, oldest first, ending with the one at the cursor. */
  readonly history: readonly RecordedStep[];
  /** The game's figures when the cursor is at its end, and null before. */
  readonly summary: Summary | null;
  /** The side that is being asked whether to stop, or null. */
  readonly asking: Side | null;
  /** Whether a skip found no more ties, and so halted here, one step from the end. */
  readonly noTiesLeft: boolean;
  /** Which commands are open now. The others throw. */
  readonly can: { readonly [Name in Command]: boolean };
}
