import { firstWordOf, type Line, wordsIn } from "../lines.js";
import type { Fault } from "../refusal.js";
import { couldBeSlip } from "../spelling.js";
import { isMeantAsCard } from "../words.js";
import type { Layout } from "./layout.js";

/** A hand on each of two lines, with no labels. */
export function readPlainRows(lines: readonly Line[]): Layout | undefined {
  const [upper, lower] = lines;
  if (!upper || !lower || lines.length > 2) return undefined;
  const hasCards = ({ words }: Line) => words.some(isMeantAsCard) || words.every(couldBeSlip);
  if (lines.some((line) => line.label || !hasCards(line))) return undefined;
  const widest = Math.max(upper.words.length, lower.words.length);
  const isSquare = upper.words.length === lower.words.length;
  const isStaggered = upper.words[0]?.cell !== lower.words[0]?.cell;
  const couldBeColumns = widest <= 2 && ((isSquare && widest === 2) || isStaggered);
  const faults: Fault[] =
    couldBeColumns && wordsIn(lines).every(({ card }) => card)
      ? [{ problem: "two-by-two", at: firstWordOf(upper), excuse: "doubt" }]
      : [];
  return { hands: [upper.words, lower.words], faults, isPlain: true };
}

/** A hand on each of two lines, after a label and a colon. */
export function readRowsWithColons(lines: readonly Line[]): Layout | undefined {
  const [upper, lower] = lines;
  if (!upper || !lower || lines.length > 2 || !(upper.label || lower.label)) return undefined;
  const hands = [upper.words, lower.words] as const;
  if (upper.label && lower.label) return { hands, labels: [upper.label, lower.label] };
  return {
    hands,
    faults: [{ problem: "one-label", at: firstWordOf(upper.label ? lower : upper) }],
  };
}

/** Never a deal, but the likeliest account of some files: one line, or one card on each. */
export function readOneHand(lines: readonly Line[]): Layout | undefined {
  const [first] = lines;
  const words = wordsIn(lines);
  const isList = lines.length > 2 && lines.every((line) => !line.label && line.words.length === 1);
  if (!first || (lines.length > 1 && !isList)) return undefined;
  // In `A: 7C B: 8C` no hand is missing, and `B:` is blamed as a word that is no card.
  const hasTwoLabels = words.some(({ text }) => text.endsWith(":"));
  const faults: Fault[] = hasTwoLabels ? [] : [{ problem: "one-hand", at: firstWordOf(first) }];
  const start = words.findIndex(isMeantAsCard);
  const hand = isList || first.label ? words : words.slice(start);
  return start < 0 ? undefined : { hands: [hand, words.filter(isMeantAsCard)], faults };
}
