import * as v from "valibot";
import type { FileContents } from "../fileText.js";
import { SIDES, type Side } from "../game/sides.js";
import type { Score } from "../match/players.js";
import { type Format, readStored, writeStored } from "./storedJson.js";

// The file grows with each new pair of players, so it has no size limit.
const FORMAT: Format = { name: "guerra-records", newest: 1, maxBytes: Number.POSITIVE_INFINITY };

/** A run of wins by one side. */
export interface Streak {
  /** Who won. */
  readonly side: Side;
  /** How many games in a row. */
  readonly wins: number;
  /** The id of the last of them. */
  readonly game: string;
}

/** The results of all games between one pair of players. */
export interface PairRecord {
  /** Each side's wins, and the draws. */
  readonly score: Score;
  /** The run that the latest game belongs to, or null after a draw. */
  readonly streak: Streak | null;
  /** The longest run that a person has had. */
  readonly bestStreak: Streak | null;
  /** The most ties in one battle, and the id of that game. */
  readonly longestWar: { readonly ties: number; readonly game: string } | null;
  /** The ids of the last hundred games, so that each counts once. */
  readonly games: readonly string[];
}

/** Each pair's record, by the pair's key. */
export type RecordBook = Readonly<Record<string, PairRecord>>;

function schema() {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const streak = v.nullable(v.object({ side: v.picklist(SIDES), wins: count, game: v.string() }));
  const record = v.object({
    score: v.object({ A: count, B: count, draws: count }),
    streak,
    bestStreak: streak,
    longestWar: v.nullable(v.object({ ties: count, game: v.string() })),
    games: v.array(v.string()),
  });
  return v.object({ pairs: v.record(v.string(), record) });
}

export function readRecords(contents: FileContents): RecordBook {
  return readStored(contents, FORMAT, schema()).pairs;
}

/** Version 1 requires `wasReset`, which says that no saved game's score may replace the record. */
export function writeRecords(book: RecordBook): string {
  const pairs = Object.entries(book).map(([key, record]) => [key, { ...record, wasReset: true }]);
  return writeStored(FORMAT, 1, { pairs: Object.fromEntries(pairs) });
}
