// Numbers that a layout would deal as cards, though they may only count or number them.
import { cardNumberIn } from "./cardNumbers.js";
import { namesBothSides } from "./labels.js";
import type { Layout } from "./layouts/layout.js";
import type { Line } from "./lines.js";
import { doubtAbout, type Fault } from "./refusal.js";
import { numberOf } from "./spelling.js";
import { areApart, inReadingOrder, isSuited, type Word } from "./words.js";

/** What speaks against dealing the numbers in a layout of these lines, below so many titles. */
export function faultsInNumbers(layout: Layout, lines: readonly Line[], titles: number): Fault[] {
  const { hands, isPlain } = layout;
  const at = beginWithNumbers(layout) ? hands[0][0] : cardNumberIn(layout);
  if (at) return [{ problem: "label-or-card", at }];
  if (beginWithCounts(layout) || isUnderOneAndTwo(layout)) return doubtAbout(hands[0][0]);
  const extra = [hands, hands.map((hand) => hand.toReversed())].find((both) =>
    both.every(beginsWithExtra),
  );
  if (extra && !areSidesWithSuits(layout)) return doubtAbout(extra[0]?.[0]);
  // Plain rows of numbers alone may well begin with an ace and a two. Beside a `K`, they hardly do.
  const areNumbers = hands.flat().every(({ card, text }) => !card || /^\d/.test(text));
  return isPlain && titles === 0 && areNumbers ? [] : doubtAbout(firstLineNumber(layout, lines));
}

/** Whether a number comes first in each hand, or is the whole first hand, and all the rest have suits. */
function beginWithNumbers({ hands: [one, other], labels }: Layout): boolean {
  const isNumbered = ([first, ...rest]: readonly Word[]) =>
    numberOf(first) > 0 && rest.every(isSuited);
  if (!isNumbered(one) || other.length < 2) return false;
  if (one.length > 1) return isNumbered(other);
  return other.every(isSuited) && !(labels && namesBothSides(labels));
}

/** Whether each hand, under its label, begins with a line that says how many cards follow. */
function beginWithCounts({ hands, labels }: Layout): boolean {
  const isCounted = ([first, ...rest]: readonly Word[]) =>
    numberOf(first) === rest.length && first?.line !== rest[0]?.line;
  const areBlocks = labels !== undefined && labels[0].line !== labels[1].line;
  return areBlocks && hands.every(isCounted);
}

/** Whether its first word is set apart from the cards, as a count, an age or a class would be. */
function beginsWithExtra([first, ...rest]: readonly Word[]): boolean {
  if (!first || !/^\d\d?(?:\.|[A-H])?$/i.test(first.text)) return false;
  const countsSuited = numberOf(first) === rest.length && rest.every(isSuited);
  return countsSuited || (first.cell !== rest[0]?.cell && isOneCell(rest));
}

/** `K 7 2` is. `10 e K` is not, since it ends a list that has commas. */
function isOneCell(words: readonly Word[]): boolean {
  const [first, second] = words.toSorted(inReadingOrder);
  if (!second || areApart(first, second)) return false;
  return words.every(({ cell, line }) => cell === second.cell && line === second.line);
}

/** What refusals advise, and so never in doubt. */
function areSidesWithSuits({ hands, labels }: Layout): boolean {
  return labels?.map(({ text }) => text).join() === "A,B" && hands.flat().every(isSuited);
}

/** Whether columns with no header begin with `1;2`, which may be the players' numbers. */
function isUnderOneAndTwo({ hands: [[one], [other]], labels }: Layout): boolean {
  return !labels && numberOf(one) === 1 && numberOf(other) === 2 && one?.line === other?.line;
}

/** If both rows, or all lines of two words, begin with numbers that rise from 1, the first of those numbers. */
function firstLineNumber({ hands, isPlain }: Layout, lines: readonly Line[]): Word | undefined {
  const dealt = new Set(hands.flat());
  const firsts = lines
    .filter(({ label, words }) => !label && (isPlain ? words.length > 1 : words.length === 2))
    .flatMap(({ words }) => words.slice(0, 1).filter((word) => dealt.has(word)));
  const numbers = firsts.map(numberOf);
  const countsUp = numbers.every(
    (number, at) => number === 1 || [0, 1].includes(number - (numbers[at - 1] ?? Number.NaN)),
  );
  return countsUp && numbers.includes(2) ? firsts[0] : undefined;
}
