import type { GameEnded } from "../game/events.js";
import { opponentOf } from "../game/sides.js";
import type { Summary } from "../view/summary.js";
import { formatNumber } from "./numbers.js";
import { type ResolvedTextOptions, resolveTextOptions, type TextOptions } from "./textOptions.js";

/** Who won, as a heading, and why, as a sentence. */
export function describeResult(
  result: GameEnded,
  options: TextOptions = {},
): { readonly headline: string; readonly reason: string } {
  const resolved = resolveTextOptions(options);
  const { texts, who } = resolved;
  const noWinner = result.reason === "endless" ? texts.result.endless : texts.result.draw;
  return {
    headline: result.winner ? texts.result.wins(who[result.winner]) : noWinner,
    reason: reasonFor(result, resolved),
  };
}

/** A summary's figures as rows for a table. Records that were never set are left out. */
export function describeSummary(
  { battles, won, ties, longestTie, biggestCapture }: Summary,
  options: TextOptions = {},
): { readonly label: string; readonly value: string }[] {
  const { language, texts } = resolveTextOptions(options);
  const { summary } = texts;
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

function reasonFor(
  { reason, winner, battles, totals, period }: GameEnded,
  resolved: ResolvedTextOptions,
): string {
  const texts = resolved.texts.result;
  const cards = texts.totals(Math.max(totals.A, totals.B), Math.min(totals.A, totals.B));
  switch (reason) {
    case "out-of-cards":
      return winner ? texts.outOfCards(resolved.who[opponentOf(winner)], battles) : texts.shortTie;
    case "battle-limit":
      return texts.battleLimit(battles, cards);
    case "stopped":
      return texts.stopped(cards);
    case "endless":
      return period ? texts.repeats(period) : texts.calledOff(battles);
  }
}
