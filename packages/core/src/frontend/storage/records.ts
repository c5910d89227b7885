import { writeLink } from "../../formats/link.js";
import {
  type PairRecord,
  type RecordBook,
  readRecords,
  type Streak,
  writeRecords,
} from "../../formats/records.js";
import type { SavedGame } from "../../formats/savedGame.js";
import type { Setup } from "../../game/setup.js";
import { type BySide, bySide, opponentOf, type Side } from "../../game/sides.js";
import { NO_SCORE, type Player, type Score } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";
import { type Notices, RECORDS_NAME } from "../notices.js";
import type { AppStorage } from "./storage.js";
import { StoredDocument } from "./storedDocument.js";

const MOST_IDS = 100;

const EMPTY: PairRecord = {
  score: NO_SCORE,
  streak: null,
  bestStreak: null,
  longestWar: null,
  games: [],
  wasReset: false,
};

/** The record of each pair of players. A pair is the same in either seat and in any letter case. */
export class Records {
  readonly #book: StoredDocument<RecordBook>;

  constructor(storage: AppStorage, notices: Notices) {
    const codec = { empty: {}, read: readRecords, write: writeRecords };
    this.#book = new StoredDocument<RecordBook>(storage, RECORDS_NAME, codec, notices);
  }

  /** The record of these players, with its sides as they sit now. */
  find(players: BySide<Player>): PairRecord {
    return findIn(this.#book.read(), players);
  }

  /** Counts a game that has just ended, unless it has been counted. */
  add({ players, setup, view, summary }: MatchSnapshot): void {
    const game = gameId(setup, players);
    const winner = view.result?.winner ?? null;
    const ties = summary?.longestTie?.ties ?? 0;
    this.#change(players, (record) => {
      if (record.games.includes(game)) return record;
      const { score, bestStreak, longestWar } = record;
      const earlierWins = record.streak?.side === winner ? record.streak.wins : 0;
      const streak = winner && { side: winner, wins: earlierWins + 1, game };
      return {
        ...record,
        score: addToScore(score, winner, 1),
        streak,
        bestStreak: streak && streak.wins > (bestStreak?.wins ?? 0) ? streak : bestStreak,
        longestWar: ties > (longestWar?.ties ?? 0) ? { ties, game } : longestWar,
        games: [...record.games, game].slice(-MOST_IDS),
      };
    });
  }

  /** Imports the score of each saved game that counts more games than its players' record does. */
  importScores(games: readonly SavedGame[]): void {
    let book = this.#book.read();
    for (const { saved, standing, isFromLink, isPractice } of games) {
      const { players, replay } = saved;
      const isLonger = (record: PairRecord) =>
        !record.wasReset && countGames(standing.score) > countGames(record.score);
      if (isFromLink || isPractice || !isLonger(findIn(book, players))) continue;
      const counted = standing.isOver ? [gameId(replay.setup, players)] : [];
      this.#change(players, (record) =>
        isLonger(record)
          ? { ...record, score: standing.score, streak: null, games: [...record.games, ...counted] }
          : record,
      );
      book = this.#book.read();
    }
  }

  reset(players: BySide<Player>): void {
    this.#change(players, () => ({ ...EMPTY, wasReset: true }));
  }

  /** Retries any failed write. Returns the error if it fails again. */
  flush(): unknown {
    return this.#book.flush();
  }

  #change(players: BySide<Player>, change: (record: PairRecord) => PairRecord): void {
    this.#book.update((book) => ({
      ...book,
      [pairKey(players)]: asSeated(change(findIn(book, players)), players),
    }));
  }
}

/**
 * A short hash of the deal, the rules and who sits at A. These decide a game of War, so a copy in a
 * second tab, a save and a second try at the same deal all have the same id.
 */
export function gameId(setup: Setup, players: BySide<Player>): string {
  let hash = 0x811c9dc5;
  for (const letter of playerKey(players.A) + writeLink({ setup, step: 0, stopped: false }))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The two players in a fixed order. The first is side A of the stored record. */
export function pairKey(players: BySide<Player>): string {
  return JSON.stringify([playerKey(players.A), playerKey(players.B)].sort());
}

export function countGames({ A, B, draws }: Score): number {
  return A + B + draws;
}

export function addToScore(score: Score, winner: Side | null, games: number): Score {
  const column = winner ?? "draws";
  return { ...score, [column]: score[column] + games };
}

function playerKey(player: Player): string {
  if (player.kind === "computer") return "computer";
  return `person:${(player.name ?? "").toLowerCase().normalize()}`;
}

function findIn(book: RecordBook, players: BySide<Player>): PairRecord {
  return asSeated(book[pairKey(players)] ?? EMPTY, players);
}

/**
 * Swaps a record's sides if these players do not sit in the stored order. Swapping twice undoes it.
 */
function asSeated(record: PairRecord, players: BySide<Player>): PairRecord {
  if (playerKey(players.A) <= playerKey(players.B)) return record;
  const swap = (streak: Streak | null) => streak && { ...streak, side: opponentOf(streak.side) };
  const { score, streak, bestStreak } = record;
  return {
    ...record,
    score: { ...bySide((side) => score[opponentOf(side)]), draws: score.draws },
    streak: swap(streak),
    bestStreak: swap(bestStreak),
  };
}
