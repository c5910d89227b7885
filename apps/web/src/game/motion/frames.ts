import type { Move, View } from "@guerra/core";
import type { TableSnapshot } from "@guerra/core/frontend";
import { cardsOnTable, withBattleOnTable } from "@guerra/core/frontend";

/** A card's move and its start time, in milliseconds at the slowest pace. */
type Flight = Move & { readonly start: number };

/**
 * One phase of a step's animation. The game advances instantly, and the page then shows the step as
 * a few frames, so that no number or text reveals the outcome before the cards do.
 */
export interface Frame {
  /** The cards to draw. */
  readonly table: View;
  /** While cards are turning, the previous snapshot. The numbers on screen still come from it. */
  readonly before: TableSnapshot | null;
  /** Whether the game is over, but its last battle is still being shown. */
  readonly holdsResult: boolean;
  /** The previous battle, if its cards are now moving to the winner. */
  readonly swept: View | null;
  readonly flights: readonly Flight[];
  /** The frame's duration, in milliseconds at the slowest pace. */
  readonly length: number;
  readonly pace: number;
}

export const FLIGHT_MS = 340;

/** This many card backs are enough to look like a stream of cards. */
const MAX_STREAM_CARDS = 8;
const LAST_BATTLE_PAUSE_MS = 1000;

export function stillFrame(snapshot: TableSnapshot): Frame {
  return {
    table: cardsOnTable(snapshot),
    before: null,
    holdsResult: false,
    swept: null,
    flights: [],
    length: 0,
    pace: 0,
  };
}

/** The frames that animate the change to a snapshot. Skipping and rewinding are not animated. */
export function framesBetween(
  before: TableSnapshot | null,
  after: TableSnapshot,
  pace: number,
): Frame[] {
  const still = { ...stillFrame(after), pace };
  if (before?.setup !== after.setup) {
    return after.step === 0 ? [{ ...still, ...scheduleFlights(after.moves, 0) }] : [];
  }
  if (after.step !== before.step + (after.partial ? 0 : 1)) return [];

  const from = cardsOnTable(before);
  const { result } = after.view;
  const table = result ? withBattleOnTable(after.view) : still.table;
  const swept = from.lastBattle && table.battle !== from.battle ? from : null;
  const isNew = (move: Move) =>
    move.from !== "deck" &&
    move.from.pile !== "combat" &&
    !before.partial?.made.some(({ card, to }) => card === move.card && to.pile === move.to.pile);
  const moves = (after.partial?.made ?? after.moves).filter(isNew);

  const frames: Frame[] = [];
  const holdsResult = result !== null;
  if (moves.length > 0) {
    frames.push({
      ...still,
      table,
      before,
      holdsResult,
      swept,
      ...scheduleFlights(moves, swept ? 130 : 0),
    });
  }
  if (!result) return frames;
  if (after.moves.length > 0)
    frames.push({ ...still, table, holdsResult, length: LAST_BATTLE_PAUSE_MS });
  if (table.lastBattle)
    frames.push({ ...still, holdsResult, swept: table, length: 1.3 * FLIGHT_MS });
  return frames;
}

/**
 * Both sides move at once. Each turns its prisoners over if it needs to, and then plays its cards.
 */
function scheduleFlights(moves: readonly Move[], start: number): Pick<Frame, "flights" | "length"> {
  const next = { A: start, B: start + 50 };
  const streamed = { A: 0, B: 0 };
  const flights: Flight[] = [];
  for (const move of moves) {
    const { side, pile } = move.to;
    const isStream = pile === "hand";
    if (isStream && streamed[side]++ >= MAX_STREAM_CARDS) continue;
    const last = flights.findLast(({ to }) => to.side === side);
    if (last && last.to.pile !== pile)
      next[side] = Math.max(next[side], last.start + FLIGHT_MS * 0.8);
    // Wait for the last battle's cards to reach the prisoners before turning that pile over.
    if (!last && isStream && start > 0) next[side] += FLIGHT_MS - start;
    flights.push({ ...move, start: next[side] });
    next[side] += isStream && move.from !== "deck" ? 30 : 100;
  }
  return { flights, length: Math.max(0, ...flights.map((flight) => flight.start)) + FLIGHT_MS };
}
