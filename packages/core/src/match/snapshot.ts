import type { Step } from "../game/events.js";
import type { Setup } from "../game/setup.js";
import type { BySide, Side } from "../game/sides.js";
import type { Move } from "../view/moves.js";
import type { Summary } from "../view/summary.js";
import type { View } from "../view/table.js";
import type { Player, Score } from "./players.js";
import type { RecordedStep } from "./timeline.js";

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

/** An unfinished step. It is not saved, scored or listed in the history. */
export interface PartialStep {
  /** Its number: the one after the snapshot's `step`, or 0 while the cards are being dealt. */
  readonly step: number;
  /** All of its stack operations. They reveal the outcome, so show only those that are `made`. */
  readonly moves: readonly Move[];
  /** The operations made so far. */
  readonly made: readonly Move[];
  /** Whether each side has turned its card face up. */
  readonly turned: BySide<boolean>;
  /** The table after the operations made so far. */
  readonly view: View;
}

/** All that a front end needs to draw a match. */
export interface MatchSnapshot {
  /** This game's setup. It is a new object for each game, even a replayed one. */
  readonly setup: Setup;
  /** Who is playing. `playerNames` says what to call them. */
  readonly players: BySide<Player>;
  /** The score, with this game counted once it has ended, unless no card was played. */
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
  /**
   * The same table just before a won battle's cards are gathered: they lie in the combat piles,
   * with the winner known and the totals including them. At the game's end it is `view`.
   */
  readonly restingView: View;
  /** That step's events. */
  readonly events: Step;
  /** That step's stack operations. */
  readonly moves: readonly Move[];
  /** How far the cursor is into the following step, or null if it is between two. */
  readonly partial: PartialStep | null;
  /** Up to 40 steps, oldest first, ending with the one at the cursor. */
  readonly history: readonly RecordedStep[];
  /** The game's figures when the cursor is at its end, and null before. */
  readonly summary: Summary | null;
  /** The side that is being asked whether to stop, or null. */
  readonly asking: Side | null;
  /** While one side is being asked, the other if it has already agreed. Otherwise null. */
  readonly agreed: Side | null;
  /** Whether a skip found no more ties, and so halted here, one step from the end. */
  readonly noTiesLeft: boolean;
  /** Which commands are enabled now. The others throw. */
  readonly can: { readonly [Name in Command]: boolean };
}

/**
 * The cards to draw: those turned so far in a step, or else the last battle before its cards are
 * gathered.
 */
export function cardsOnTable({
  partial,
  restingView,
}: Pick<MatchSnapshot, "partial" | "restingView">): View {
  return partial?.view ?? restingView;
}
