import * as v from "valibot";
import type { FileContents } from "../fileText.js";
import type { BySide } from "../game/sides.js";
import { Match } from "../match/match.js";
import { checkScore, type Score } from "../match/players.js";
import type { SavedMatch } from "../match/replay.js";
import { readSaveUnplayed, SAVE_FORMAT, writeSaveWith } from "./save.js";
import { readStored } from "./storedJson.js";

/** How a game stands at its latest step. It is stored, so that a list of games replays none. */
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

/** What is stored of one table: its game, and what a list needs to offer it or let it go. */
export interface KeptEntry {
  /** The game. */
  readonly saved: SavedMatch;
  /** How it stands. */
  readonly standing: Standing;
  /** When it was last written, in milliseconds since 1970. */
  readonly at: number;
  /** Whether a move has been made at its table, in this game or one before. */
  readonly hasMoved: boolean;
  /** Whether the game was opened from a link. */
  readonly isFromLink: boolean;
}

function keptSchema() {
  const totals = v.object({ A: v.number(), B: v.number() });
  const standing = v.object({
    battle: v.number(),
    totals,
    isOver: v.boolean(),
    score: v.unknown(),
  });
  const kept = v.object({
    standing,
    at: v.number(),
    hasMoved: v.boolean(),
    isFromLink: v.boolean(),
  });
  return v.object({ kept: v.fallback(v.optional(kept), undefined) });
}

/** An entry is a save with one more key, `kept`, so whatever opens a save opens an entry too. */
export function writeKeptEntry({ saved, ...kept }: KeptEntry): string {
  return writeSaveWith(saved, { kept });
}

/** Reads an entry. A plain save will do: it is replayed to see how it stands, and dated `at`. */
export function readKeptEntry(contents: FileContents, at: number): KeptEntry {
  const saved = readSaveUnplayed(contents);
  const { kept } = readStored(contents, SAVE_FORMAT, keptSchema());
  if (!kept)
    return { saved, standing: standingOf(new Match(saved)), at, hasMoved: true, isFromLink: false };
  return { ...kept, saved, standing: { ...kept.standing, score: checkScore(kept.standing.score) } };
}

export function standingOf(match: Match): Standing {
  const { score, can } = match.getSnapshot();
  const { battle, totals } = match.latest();
  return { battle, totals, isOver: can.playAgain, score };
}
