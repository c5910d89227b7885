import { writeLink } from "../../formats/link.js";
import type { PairRecord, RecordBook, Streak } from "../../formats/records.js";
import type { SavedGame } from "../../formats/savedGame.js";
import type { GameEnded } from "../../game/events.js";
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
  wasReset: false,
};

/** The record of these players, with its sides as they sit now. */
export function findRecord(book: RecordBook, players: Players): PairRecord {
  return asSeated(book[pairKey(players)] ?? EMPTY, players);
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
  return withRecord(book, players, {
    ...record,
    score: addToScore(score, winner, 1),
    streak,
    bestStreak: streak && streak.wins > (bestStreak?.wins ?? 0) ? streak : bestStreak,
    longestWar: ties > (longestWar?.ties ?? 0) ? { ties, game } : longestWar,
    games: [...record.games, game].slice(-MOST_IDS),
  });
}

/** Takes a saved game's score, if it counts more games than its players' record does. */
export function importScore(book: RecordBook, game: SavedGame): RecordBook {
  const { players, replay } = game.saved;
  const { score, isOver } = game.standing;
  const record = findRecord(book, players);
  const isLonger = countGames(score) > countGames(record.score);
  if (game.isFromLink || game.isPractice || record.wasReset || !isLonger) return book;
  const games = isOver ? [...record.games, gameId(replay.setup, players)] : record.games;
  return withRecord(book, players, { ...record, score, streak: null, games });
}

export function clearRecord(book: RecordBook, players: Players): RecordBook {
  return withRecord(book, players, { ...EMPTY, wasReset: true });
}

/** Gives a saved game the record's score. A save holds the score from before its own result. */
export function withScoreOf(
  { score, games }: PairRecord,
  game: SavedGame,
  result: GameEnded | undefined,
): SavedGame {
  const { saved } = game;
  const standing = { ...game.standing, score };
  if (!result || saved.replayed) return { ...game, standing, saved: { ...saved, score } };
  const id = gameId(saved.replay.setup, saved.players);
  const isCounted = games.includes(id) && score[result.winner ?? "draws"] > 0;
  const earlier = isCounted ? addToScore(score, result.winner, -1) : score;
  return { ...game, standing, saved: { ...saved, score: earlier, replayed: !isCounted } };
}

/**
 * A short hash of the deal, the rules and who sits at A. These decide a game of War, so a copy in a
 * second tab, a save and a second try at the same deal all have the same id.
 */
export function gameId(setup: Setup, players: Players): string {
  let hash = 0x811c9dc5;
  for (const letter of playerKey(players.A) + writeLink({ setup, step: 0, stopped: false }))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A pair is the same in either seat and in any letter case. The first is side A as stored. */
export function pairKey(players: Players): string {
  return JSON.stringify([playerKey(players.A), playerKey(players.B)].sort());
}

export function countGames({ A, B, draws }: Score): number {
  return A + B + draws;
}

function playerKey(player: Player): string {
  if (player.kind === "computer") return "computer";
  return `person:${(player.name ?? "").toLowerCase().normalize()}`;
}

function withRecord(book: RecordBook, players: Players, record: PairRecord): RecordBook {
  return { ...book, [pairKey(players)]: asSeated(record, players) };
}

/** Swaps a record's sides if the players do not sit in the stored order. Twice undoes it. */
function asSeated(record: PairRecord, players: Players): PairRecord {
  if (playerKey(players.A) <= playerKey(players.B)) return record;
  const swap = (streak: Streak | null) => streak && { ...streak, side: opponentOf(streak.side) };
  const score = { ...record.score, ...bySide((side) => record.score[opponentOf(side)]) };
  return { ...record, score, streak: swap(record.streak), bestStreak: swap(record.bestStreak) };
}
