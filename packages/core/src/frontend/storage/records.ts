import { writeLink } from "../../formats/link.js";
import type { PairRecord, RecordBook, Streak } from "../../formats/records.js";
import type { SavedGame } from "../../formats/savedGame.js";
import type { Setup } from "../../game/setup.js";
import { type BySide, bySide, opponentOf } from "../../game/sides.js";
import { addToScore, NO_SCORE, type Player, type Score } from "../../match/players.js";
import type { MatchSnapshot } from "../../match/snapshot.js";

type Players = BySide<Player>;

const MOST_IDS = 100;

const EMPTY: PairRecord = {
  score: NO_SCORE,
  streak: null,
  bestStreak: null,
  longestWar: null,
  games: [],
};

/** The record of these players, as they sit now. A stored best streak of the computer's is dropped. */
export function findRecord(book: RecordBook, players: Players): PairRecord {
  const record = asSeated(book[pairKey(players)] ?? EMPTY, players);
  const { bestStreak } = record;
  return bestStreak && players[bestStreak.side].kind === "computer"
    ? { ...record, bestStreak: null }
    : record;
}

/** Counts a game that has just ended, unless it has been counted. */
export function addResult(book: RecordBook, match: MatchSnapshot): RecordBook {
  const { players, setup, view, summary } = match;
  const record = findRecord(book, players);
  const game = gameId(setup, players);
  if (record.games.includes(game)) return book;
  const { score, bestStreak, longestWar } = record;
  const winner = view.result?.winner ?? null;
  const ties = summary?.longestTie?.ties ?? 0;
  const earlierWins = record.streak?.side === winner ? record.streak.wins : 0;
  const streak = winner && { side: winner, wins: earlierWins + 1, game };
  const isBest =
    streak && players[streak.side].kind === "person" && streak.wins > (bestStreak?.wins ?? 0);
  return withRecord(book, players, {
    score: addToScore(score, winner, 1),
    streak,
    bestStreak: isBest ? streak : bestStreak,
    longestWar: ties > (longestWar?.ties ?? 0) ? { ties, game } : longestWar,
    games: [...record.games, game].slice(-MOST_IDS),
  });
}

export function clearRecord(book: RecordBook, players: Players): RecordBook {
  return withRecord(book, players, EMPTY);
}

/** Earlier releases kept scores only in their games. Each pair gets its longest series. */
export function recordsFrom(games: readonly SavedGame[]): RecordBook {
  let book: RecordBook = {};
  for (const { origin, saved, standing } of games) {
    const { players, replay } = saved;
    const { score, isOver } = standing;
    const isLonger = countGames(score) > countGames(findRecord(book, players).score);
    if (origin !== "shuffled" || !isLonger) continue;
    const counted = isOver ? [gameId(replay.setup, players)] : [];
    book = withRecord(book, players, { ...EMPTY, score, games: counted });
  }
  return book;
}

/**
 * A short hash of the deal, the rules and who sits at A. These decide a game of War, so a copy in a
 * second tab and a second try at the same deal have the same id.
 */
export function gameId(setup: Setup, players: Players): string {
  let hash = 0x811c9dc5;
  for (const letter of playerKey(players.A) + writeLink({ setup, step: 0, stopped: false }))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function countGames({ A, B, draws }: Score): number {
  return A + B + draws;
}

/** A pair is the same in either seat and in any letter case. */
function pairKey(players: Players): string {
  return JSON.stringify([playerKey(players.A), playerKey(players.B)].sort());
}

function playerKey(player: Player): string {
  if (player.kind === "computer") return "computer";
  return `person:${(player.name ?? "").toLowerCase().normalize()}`;
}

function withRecord(book: RecordBook, players: Players, record: PairRecord): RecordBook {
  return { ...book, [pairKey(players)]: asSeated(record, players) };
}

/** The player whose key sorts first is stored as side A, so this swaps the sides if they sit at B. */
function asSeated(record: PairRecord, players: Players): PairRecord {
  if (playerKey(players.A) <= playerKey(players.B)) return record;
  const swap = (streak: Streak | null) => streak && { ...streak, side: opponentOf(streak.side) };
  const score = { ...record.score, ...bySide((side) => record.score[opponentOf(side)]) };
  return { ...record, score, streak: swap(record.streak), bestStreak: swap(record.bestStreak) };
}
