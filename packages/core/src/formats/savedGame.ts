import * as v from "valibot";
import type { FileContents } from "../fileText.js";
import type { BySide } from "../game/sides.js";
import { Match } from "../match/match.js";
import { checkScore, type Score } from "../match/players.js";
import type { SavedMatch } from "../match/replay.js";
import { readSaveUnplayed, SAVE_FORMAT, writeSaveWith } from "./save.js";
import { type Seat, seatSchema } from "./seat.js";
import { readStored } from "./storedJson.js";

const ORIGINS = ["shuffled", "link", "chosen", "file", "unattended", "remote"] as const;

/**
 * Where a game came from, which decides what its result does to the score.
 * - `shuffled`: dealt here for a person. Its result goes in the players' record.
 * - `link`, `chosen`: a link, or cards that the player chose. The table shows the record, and the
 *   result does not count. A rematch is `shuffled`.
 * - `file`, `unattended`, `remote`: a save, a game that plays itself, or one between two devices. It
 *   and its rematches keep a score of their own.
 */
export type Origin = "shuffled" | "link" | "chosen" | "file" | "unattended" | "remote";

/** Whether the table shows the players' record, and not a score of the game's own. */
export function showsRecord(origin: Origin): boolean {
  return origin === "shuffled" || origin === "link" || origin === "chosen";
}

/** The origin of a game that is dealt here for a person to play. */
export function originOfDeal({ hands }: { readonly hands?: unknown }): Origin {
  return hands ? "chosen" : "shuffled";
}

/** A summary of a game at its latest step. It is stored, so that listing games needs no replay. */
export interface Standing {
  /** The number of the current or last battle, or 0 at the deal. */
  readonly battle: number;
  /** How many cards each side has. */
  readonly totals: BySide<number>;
  /** Whether the game has ended. */
  readonly isOver: boolean;
  /** The score, with this game counted if it has ended. */
  readonly score: Score;
}

/** The answers to "Who won?" in one game. */
export interface Tally {
  /** How many questions have had an answer. */
  readonly answered: number;
  /** How many of those were right first time. */
  readonly rightFirstTime: number;
  /** The step that was asked about last, so that a second try is not counted. */
  readonly step: number;
}

/** A saved game, and what a list needs to show it. */
export interface SavedGame {
  /** The game. */
  readonly saved: SavedMatch;
  /** The answers to "Who won?", if there have been any. */
  readonly whoWon?: Tally | undefined;
  /** In a game for children, whether it and its rematches ask "Who won?", whatever the preference. */
  readonly asksWhoWon?: boolean | undefined;
  /** The summary that the list shows. */
  readonly standing: Standing;
  /** When it was last played, in milliseconds since 1970. */
  readonly at: number;
  /** Sorts games by when they were played. It is `at`, unless the clock has been put back. */
  readonly order: number;
  /** Whether a move has been made since it was dealt or opened. */
  readonly hasMoved: boolean;
  /** Where it came from. */
  readonly origin: Origin;
  /** This device's seat, in a game between two devices. */
  readonly seat?: Seat | undefined;
}

function schema() {
  const totals = v.object({ A: v.number(), B: v.number() });
  const listing = v.object({
    standing: v.object({ battle: v.number(), totals, isOver: v.boolean(), score: v.unknown() }),
    at: v.number(),
    hasMoved: v.boolean(),
    order: v.optional(v.number()),
    origin: v.optional(v.picklist(ORIGINS)),
    seat: v.optional(seatSchema()),
    // Version 1 of an entry has these two in place of `origin`.
    isFromLink: v.optional(v.boolean()),
    isPractice: v.optional(v.boolean()),
  });
  const tally = v.object({ answered: v.number(), rightFirstTime: v.number(), step: v.number() });
  return v.object({
    kept: v.fallback(v.optional(listing), undefined),
    asksWhoWon: v.fallback(v.optional(v.boolean()), undefined),
    whoWon: v.fallback(v.optional(tally), undefined),
  });
}

/** Writes an ordinary save with extra keys, so `readSave` can read it too. */
export function writeSavedGame({ saved, whoWon, asksWhoWon, ...listing }: SavedGame): string {
  return writeSaveWith(saved, { whoWon, asksWhoWon, kept: listing });
}

/** Writes a save for the player's own file, without the keys that only the list of games needs. */
export function writeSaveFile({ saved, whoWon, asksWhoWon }: SavedGame): string {
  return writeSaveWith(saved, { whoWon, asksWhoWon });
}

/** Also accepts a plain save, which it replays to get the summary, and gives this date and origin. */
export function readSavedGame(contents: FileContents, at: number, origin: Origin): SavedGame {
  const saved = readSaveUnplayed(contents);
  const { kept, ...quiz } = readStored(contents, SAVE_FORMAT, schema());
  if (!kept) {
    const standing = summarizeMatch(new Match(saved));
    return { saved, ...quiz, standing, at, order: at, hasMoved: true, origin };
  }
  const { isFromLink, isPractice, ...listing } = kept;
  const { setup } = saved.replay;
  const dealt = isPractice && !setup.hands ? "unattended" : originOfDeal(setup);
  return {
    ...listing,
    saved,
    ...quiz,
    standing: { ...kept.standing, score: checkScore(kept.standing.score) },
    order: kept.order ?? kept.at,
    origin: kept.origin ?? (isFromLink ? "link" : dealt),
  };
}

export function summarizeMatch(match: Match): Standing {
  const { score, can } = match.getSnapshot();
  const { battle, totals } = match.latest();
  return { battle, totals, isOver: can.playAgain, score };
}
