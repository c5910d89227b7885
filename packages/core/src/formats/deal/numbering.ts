// Numbers that a layout would deal as cards, though they may only count or number them.
import type { Layout } from "./layouts/layout.js";
import type { Line } from "./lines.js";
import type { Fault } from "./refusal.js";
import { isSuited, numberOf, type Word } from "./words.js";

/** A hand may begin with its own number, its length, or its first card's number. */
export function numberedHands({ hands }: Layout): Fault[] {
  const hand = beginWithNumbers(hands) ? hands[0] : hands.find(isNumberedList);
  return doubtAbout(hand?.[0]);
}

/** Lines that begin `1`, `2` and go on with a card may be a numbered list, whose numbers are no cards. */
export function numberedLines({ hands, isPlain }: Layout, lines: readonly Line[]): Fault[] {
  if (isPlain && lines.length === 2) return [];
  const numberAt = (index: number) => {
    const { label, words: [first, second] = [] } = lines[index] ?? {};
    return !label && second?.card ? numberOf(first) : Number.NaN;
  };
  const at = lines.find((_, index) => numberAt(index) === 1 && numberAt(index + 1) === 2)?.words[0];
  const firsts = new Set(lines.map(({ words }) => words[0]));
  const isDealt = hands.flat().some((word) => firsts.has(word) && numberOf(word) > 0);
  return isDealt ? doubtAbout(at) : [];
}

function doubtAbout(at: Word | undefined): Fault[] {
  return at ? [{ problem: "label-or-card", at, weight: 0.5 }] : [];
}

/** Whether, before cards that all have suits, each hand has a number that may be its own or its length. */
function beginWithNumbers(hands: Layout["hands"]): boolean {
  if (!hands.every((hand) => hand.length > 1 && hand.slice(1).every(isSuited))) return false;
  const begins = (expected: (hand: readonly Word[], index: number) => number) =>
    hands.every((hand, index) => numberOf(hand[0]) === expected(hand, index));
  return begins((_, index) => index + 1) || begins((hand) => hand.length - 1);
}

/** Whether a hand begins `1. K` or `1 KH 2 7C`, where the 1 is hardly an ace. */
function isNumberedList([one, first, two, second]: readonly Word[]): boolean {
  if (!first || numberOf(one) !== 1) return false;
  const haveSuits = second !== undefined && isSuited(first) && isSuited(second);
  return one?.text === "1." || (numberOf(two) === 2 && haveSuits);
}
