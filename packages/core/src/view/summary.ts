import type { Step } from "../game/events.js";
import type { BySide, Side } from "../game/sides.js";

/** A game in a few figures. Where records are equal, it reports the earliest. */
export interface Summary {
  /** How many battles were started. */
  readonly battles: number;
  /** How many battles each side won. */
  readonly won: BySide<number>;
  /** How many times the face-up cards tied. */
  readonly ties: number;
  /** The battle with the most ties in a row, or null if none tied. */
  readonly longestTie: { readonly battle: number; readonly ties: number } | null;
  /** The most cards taken at once, or null if no battle was won. */
  readonly biggestCapture: {
    readonly battle: number;
    readonly side: Side;
    readonly cards: number;
  } | null;
  /** A's total minus B's after each won battle: `lead[0]` follows battle 1. */
  readonly lead: readonly number[];
}

/** Sums up a game, finished or not. Pure. */
export function summarize(steps: Iterable<Step>): Summary {
  const won = { A: 0, B: 0 };
  const lead: number[] = [];
  let battles = 0;
  let ties = 0;
  let tiesInRow = 0;
  let longestTie: Summary["longestTie"] = null;
  let biggestCapture: Summary["biggestCapture"] = null;

  for (const step of steps) {
    for (const event of step) {
      if (event.type === "battle-started") {
        battles = event.battle;
        tiesInRow = 0;
      } else if (event.type === "battle-tied") {
        ties++;
        tiesInRow++;
        if (!longestTie || tiesInRow > longestTie.ties) {
          longestTie = { battle: event.battle, ties: tiesInRow };
        }
      } else if (event.type === "battle-won") {
        won[event.winner]++;
        lead.push(event.totals.A - event.totals.B);
        if (!biggestCapture || event.cards.length > biggestCapture.cards) {
          biggestCapture = { battle: event.battle, side: event.winner, cards: event.cards.length };
        }
      }
    }
  }
  return { battles, won, ties, longestTie, biggestCapture, lead };
}
