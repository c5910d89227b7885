import type { PairRecord } from "../../formats/records.js";
import type { Speed } from "../../match/autoplay.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import type { Action } from "../../text/action.js";
import type { Odds } from "../../view/table.js";
import type { WhoWonState } from "./whoWon.js";

/** A match's snapshot, with what the player has switched on. Its `score` is the record's. */
export interface TableSnapshot extends MatchSnapshot {
  /** The record of these players, or null in practice games, which keep a score of their own. */
  readonly record: PairRecord | null;
  /** Whether this game came from a link. Its rematch does not. */
  readonly isFromLink: boolean;
  /** Whether two people are being asked to confirm `end`. `yes` and `no` answer. */
  readonly isAskingToEnd: boolean;
  /** Whether the game is playing itself. */
  readonly autoplaying: boolean;
  /** The speed of autoplay. */
  readonly speed: Speed;
  /** Which of the optional panels are showing. `inside` is the workbench. */
  readonly showing: { readonly inside: boolean; readonly odds: boolean; readonly help: boolean };
  /** The latest odds, while they are showing. Null in a tie, and until the first arrive. */
  readonly odds: Odds | null;
  /** Whether the latest odds could not be worked out. The next step tries again. */
  readonly oddsFailed: boolean;
  /** The question "Who won?", and its tally. */
  readonly whoWon: WhoWonState;
  /** Which actions are enabled now. */
  readonly open: { readonly [Name in Action]: boolean };
}
