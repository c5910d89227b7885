import * as v from "valibot";
import type { FileContents } from "../fileText.js";
import type { BySide } from "../game/sides.js";
import { Match } from "../match/match.js";
import { checkScore, type Score } from "../match/players.js";
import type { SavedMatch } from "../match/replay.js";
import { readSaveUnplayed, SAVE_FORMAT, writeSaveWith } from "./save.js";
import { readStored } from "./storedJson.js";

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
  /** The summary that the list shows. */
  readonly standing: Standing;
  /** When it was last played, in milliseconds since 1970. */
  readonly at: number;
  /** Whether a move has been made since it was dealt or opened. */
  readonly hasMoved: boolean;
  /** Whether the game was opened from a link. */
  readonly isFromLink: boolean;
  /** Whether it and its rematches keep a score of their own, and stay out of the records. */
  readonly isPractice?: boolean | undefined;
}

function schema() {
  const totals = v.object({ A: v.number(), B: v.number() });
  const listing = v.object({
    standing: v.object({ battle: v.number(), totals, isOver: v.boolean(), score: v.unknown() }),
    at: v.number(),
    hasMoved: v.boolean(),
    isFromLink: v.boolean(),
    isPractice: v.optional(v.boolean()),
  });
  const tally = v.object({ answered: v.number(), rightFirstTime: v.number(), step: v.number() });
  return v.object({
    kept: v.fallback(v.optional(listing), undefined),
    whoWon: v.fallback(v.optional(tally), undefined),
  });
}

/** Writes an ordinary save with extra keys, so `readSave` can read it too. */
export function writeSavedGame({ saved, whoWon, ...listing }: SavedGame): string {
  return writeSaveWith(saved, { whoWon, kept: listing });
}

/** Writes a save for the player's own file, without the keys that only the list of games needs. */
export function writeSaveFile({ saved, whoWon }: SavedGame): string {
  return writeSaveWith(saved, { whoWon });
}

/** Also accepts a plain save, which it replays to get the summary, and gives the date `at`. */
export function readSavedGame(contents: FileContents, at: number): SavedGame {
  const saved = readSaveUnplayed(contents);
  const { kept: listing, whoWon } = readStored(contents, SAVE_FORMAT, schema());
  if (listing) {
    const standing = { ...listing.standing, score: checkScore(listing.standing.score) };
    return { ...listing, saved, whoWon, standing };
  }
  const standing = summarizeMatch(new Match(saved));
  return { saved, whoWon, standing, at, hasMoved: true, isFromLink: false };
}

export function summarizeMatch(match: Match): Standing {
  const { score, can } = match.getSnapshot();
  const { battle, totals } = match.latest();
  return { battle, totals, isOver: can.playAgain, score };
}
