import type { GameEnded } from "../game/events.js";
import { opponentOf } from "../game/sides.js";
import type { Summary } from "../view/summary.js";
import { formatNumber } from "./numbers.js";
import { type TextOptions, type Voice, voiceOf } from "./voice.js";

/** Who won, as a heading, and why, as a sentence. */
export function describeResult(
  result: GameEnded,
  options: TextOptions = {},
): { readonly headline: string; readonly reason: string } {
  const voice = voiceOf(options);
  const { words, names } = voice;
  const noWinner = result.reason === "endless" ? words.result.endless : words.result.draw;
  return {
    headline: result.winner ? words.result.wins(names[result.winner]) : noWinner,
    reason: reasonFor(result, voice),
  };
}

/** A summary's figures as rows for a table. Records that were never set are left out. */
export function describeSummary(
  { battles, won, ties, longestTie, biggestCapture }: Summary,
  options: TextOptions = {},
): { readonly label: string; readonly value: string }[] {
  const { language, words } = voiceOf(options);
  const { summary } = words;
  const number = (value: number) => formatNumber(value, language);
  const rows = [
    { label: summary.battles, value: number(battles) },
    { label: summary.won, value: `${number(won.A)}–${number(won.B)}` },
    { label: summary.ties, value: number(ties) },
  ];
  if (longestTie) {
    const value = summary.inRow(longestTie.ties, longestTie.battle);
    rows.push({ label: summary.longestTie, value });
  }
  if (biggestCapture) {
    const value = summary.captured(biggestCapture.cards, biggestCapture.battle);
    rows.push({ label: summary.biggestCapture, value });
  }
  return rows;
}

function reasonFor({ reason, winner, battles, totals, period }: GameEnded, voice: Voice): string {
  const words = voice.words.result;
  const cards = words.totals(Math.max(totals.A, totals.B), Math.min(totals.A, totals.B));
  switch (reason) {
    case "out-of-cards":
      return winner ? words.outOfCards(voice.names[opponentOf(winner)], battles) : words.shortTie;
    case "battle-limit":
      return words.battleLimit(battles, cards);
    case "stopped":
      return words.stopped(cards);
    case "endless":
      return period ? words.repeats(period) : words.calledOff(battles);
  }
}
