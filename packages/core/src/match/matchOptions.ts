import { checkKeys, invalidInput, missing } from "../checks.js";
import { resolveSetup, SETUP_KEYS, type SetupOptions } from "../game/setup.js";
import type { BySide, Side } from "../game/sides.js";
import * as english from "../text/en/errors.js";
import type { CursorPlace } from "./cursor.js";
import type { Player, Score } from "./players.js";
import type { Replay, SavedMatch } from "./replay.js";

/** What a {@link Match} starts from. Give `replay`, or the parts of a setup, not both. */
export interface MatchOptions extends SetupOptions {
  /** For each side a name or a {@link Player}. The default is a person against the computer. */
  readonly players?: Partial<BySide<string | Player>> | undefined;
  /** A game to resume. */
  readonly replay?: Replay | undefined;
  /** The score of earlier games. The default is 0–0. */
  readonly score?: Score | undefined;
  /** Whether the first game repeats a finished deal, and so must not score. */
  readonly replayed?: boolean | undefined;
  /** Where to put the cursor. The default is the latest step. */
  readonly cursor?: CursorPlace | undefined;
  /** The person who is being asked whether to stop. */
  readonly asking?: Side | null | undefined;
  /**
   * The side that has already agreed to stop. People are asked in order, so the default is A when B
   * is being asked.
   */
  readonly agreed?: Side | null | undefined;
}

/** A whole match as plain JSON: a save, and what a save leaves out. Pass it to `new Match()`. */
export interface MatchState extends SavedMatch {
  /** Where the cursor is. */
  readonly cursor: CursorPlace;
  /** The person who is being asked whether to stop, or null. */
  readonly asking: Side | null;
  /** The side that has already agreed to stop, or null. */
  readonly agreed: Side | null;
}

const code = "invalid-option";

/**
 * Checks the options' keys, and returns the first game as a `Replay`, whichever options gave it.
 */
export function resolveFirstGame(options: MatchOptions): Replay {
  const keys = [
    ...SETUP_KEYS,
    "players",
    "replay",
    "score",
    "replayed",
    "cursor",
    "asking",
    "agreed",
  ];
  checkKeys(options, keys, { code, field: "options" });
  const { replay } = options;
  if (replay === undefined) return { setup: resolveSetup(options), step: 0, stopped: false };

  const other = SETUP_KEYS.find((key) => options[key] !== undefined);
  if (other) {
    throw invalidInput(code, { problem: "conflict", field: "replay", other }, english.conflict);
  }
  checkKeys(replay, ["setup", "step", "stopped"], { code, field: "replay" });
  if (!replay.setup) throw missing({ code, field: "replay.setup" });
  checkKeys(replay.setup, SETUP_KEYS, { code, field: "replay.setup" });
  return replay;
}
