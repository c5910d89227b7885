import { clearSideOf, isSameLabel, namesBothSides } from "./labels.js";
import { headerOf } from "./layouts/columns.js";
import type { Layout } from "./layouts/layout.js";
import { firstWordOf, joined, type Line } from "./lines.js";
import type { Fault } from "./refusal.js";
import {
  isBare,
  isMeantAsCard,
  isNearlyRank,
  isRankInWords,
  isSuited,
  numberOf,
  type Word,
  wordsOf,
} from "./words.js";

/** Whether a line could be passed over without dropping a card, whatever comes after it. */
export function isTitle(line: Line): boolean {
  const words = allWordsOf(line);
  if (words.some(isSuited)) return false;
  if (line.label && clearSideOf(line.label) && line.label.text.length === 1) return false;
  // `Dois reis` and `Rei contra dama` are titles, and `Ana: K 7` is a hand.
  const shortRanks = words.filter((word) => isBare(word) && !isRankInWords(word));
  const isAllCards = words.length > 1 && words.every(isMeantAsCard);
  const isSlip =
    words.length === 1 &&
    words.some((word) => isMeantAsCard(word) && !word.card && !numberOf(word));
  return shortRanks.length * 2 <= words.length && !isAllCards && !isSlip;
}

/** What is wrong with leaving these lines out of a layout, above it and below. */
export function faultsAround(
  layout: Layout,
  above: readonly Line[],
  below: readonly Line[],
): Fault[] {
  const isBareHand = layout.hands.flat().some(isBare);
  const mayBeRow = (line: Line) => !layout.labels && looksLikeRow(line, layout, isBareHand);
  return [
    ...above.flatMap((line): Fault | [] => {
      const repeat = repeatedLabel(line, layout);
      if (repeat || (isTitle(line) && !mayBeRow(line))) return repeat ?? [];
      const at =
        allWordsOf(line).find(isSuited) ?? line.words.find(isMeantAsCard) ?? firstWordOf(line);
      return { problem: "cards-in-title", at, weight: 1 + cardsIn(line) };
    }),
    // Titles come first, so cards below the hands are the less likely to be the stray ones.
    ...below.map(
      (line): Fault =>
        repeatedLabel(line, layout) ?? {
          problem: "stray-line",
          at: firstWordOf(line),
          weight: 1 + cardsIn(line) * (layout.labels ? 1 : 2),
        },
    ),
  ];
}

/** Above hands with no labels, a line may be their header, their count, or their first row with a slip. */
function looksLikeRow(line: Line, { isPlain }: Layout, isBareHand: boolean): boolean {
  const { words, label } = line;
  const isAloneInCell = (word: Word, at: number) =>
    words.length > 1 && words[at - 1]?.cell !== word.cell && words[at + 1]?.cell !== word.cell;
  if (words.some((word, at) => word.card && isAloneInCell(word, at))) return true;
  if (label || !isBareHand) return false;
  if (words.every(isMeantAsCard)) return true;
  const header = headerOf(line);
  const couldBeRank = (word: Word) => word.card || word.text.length <= 3 || isNearlyRank(word);
  const hasSlip = words.some(isBare) && words.every(couldBeRank);
  return !isPlain && (hasSlip || (header !== undefined && namesBothSides(header)));
}

/** A line of cards that has a hand's label is more of that hand. The later of the two is blamed. */
function repeatedLabel(line: Line, { labels }: Layout): Fault | undefined {
  const size = line.label ? 0 : line.words.findLastIndex(({ card }) => !card) + 1;
  if (!line.words.at(-1)?.card) return undefined;
  const own = line.label ?? joined(line.words.slice(0, size), line.number);
  const same = labels?.find((label) => isSameLabel(label, own));
  return same && { problem: "same-label", at: same.line > own.line ? same : own };
}

/** A bare rank counts for half, since it may be an ordinary word or number. */
function cardsIn({ words }: Line): number {
  return (words.filter(isSuited).length + words.filter(isMeantAsCard).length) / 2;
}

function allWordsOf({ text, number, label, words }: Line): readonly Word[] {
  return label ? wordsOf(text.replace(":", ","), number) : words;
}
