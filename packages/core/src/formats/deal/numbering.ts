// Numbers that a layout would deal as cards, though they may only count or number them.
import type { Layout } from "./layouts/layout.js";
import type { Line } from "./lines.js";
import { doubtAbout, type Fault } from "./refusal.js";
import { numberOf } from "./spelling.js";
import { isSuited, type Word } from "./words.js";

/** What speaks against dealing the numbers in a layout of these lines, below so many titles. */
export function faultsInNumbers(layout: Layout, lines: readonly Line[], titles: number): Fault[] {
  const { hands, isPlain } = layout;
  const [at] = (beginWithNumbers(hands) ? hands[0] : hands.find(isNumberedList)) ?? [];
  if (at) return [{ problem: "label-or-card", at }];
  return isPlain && titles === 0 ? [] : doubtAbout(firstLineNumber(layout, lines));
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

/** If both rows, or all lines of two words, begin `1`, `2` and so on, the first of those numbers. */
function firstLineNumber({ hands, isPlain }: Layout, lines: readonly Line[]): Word | undefined {
  const dealt = new Set(hands.flat());
  const firsts = lines
    .filter(({ label, words }) => !label && (isPlain ? words.length > 1 : words.length === 2))
    .flatMap(({ words }) => words.slice(0, 1).filter((word) => dealt.has(word)));
  const numbers = firsts.map(numberOf);
  const countsUp = numbers.every((number, at) => [1, (numbers[at - 1] ?? 0) + 1].includes(number));
  return countsUp && numbers.includes(2) ? firsts[0] : undefined;
}
