import { firstWordOf, joined, type Line } from "../lines.js";
import type { Fault } from "../refusal.js";
import {
  areNames,
  isMeantAsCard,
  isNearlyRank,
  isRankInWords,
  isSuited,
  type Word,
  type Written,
} from "../words.js";
import type { Layout } from "./layout.js";

/** Each hand under a label that has a line to itself, on as many lines as it likes. */
export function readLabelledBlocks(lines: readonly Line[]): Layout | undefined {
  const [first] = lines;
  if (!first) return undefined;
  const haveSuits = wordsIn(lines).some(isSuited);
  const cut = lines.findIndex((line, index) => index > 0 && areLabels(first, line, haveSuits));
  const second = lines[cut];
  if (!second || (cut === 1 && !second.label)) return undefined;
  const blocks = [lines.slice(1, cut), lines.slice(cut + 1)] as const;
  const strays = blocks.flat().filter(({ label }) => label);
  // Among bare ranks, `Dma` is more likely a queen than somebody.
  const slips = haveSuits ? [] : wordsIn([first, second]).filter(isNearlyRank);
  // Under a line with no colon, `Jack` may be the label, and that line a title.
  const doubtful =
    first.label || blocks[0][0]?.words.length !== 1 ? [] : wordsIn(blocks[0]).slice(0, 1);
  return {
    hands: [wordsIn(blocks[0]), wordsIn(blocks[1])],
    labels: [labelOf(first), labelOf(second)],
    faults: [
      ...strays.map((line): Fault => ({ problem: "stray-line", at: firstWordOf(line) })),
      ...slips.map((at): Fault => ({ problem: "unknown-word", at })),
      ...doubtful.filter(isRankInWords).map((at): Fault => ({ problem: "label-or-card", at })),
    ],
  };
}

/** A card a line, with an empty line between the hands. */
export function readPlainBlocks(lines: readonly Line[]): Layout | undefined {
  if (lines.length < 3 || lines.some(({ label, words }) => label || words.length > 1))
    return undefined;
  const cuts = lines.flatMap(({ number }, index) =>
    index > 0 && lines[index - 1]?.number !== number - 1 ? index : [],
  );
  if (cuts.length !== 1) return undefined;
  return { hands: [wordsIn(lines.slice(0, cuts[0])), wordsIn(lines.slice(cuts[0]))] };
}

/** Both end in a colon or neither does, so that a slip among the cards is never taken for one. */
function areLabels(one: Line, other: Line, haveCardsSuits: boolean): boolean {
  const both = [one, other];
  if (one.label || other.label)
    return both.every(({ label, words }) => label && words.length === 0);
  const letters = both.map((line) => labelOf(line).text.toUpperCase()).sort();
  if (letters.some((text) => text === "A" || text === "B")) return letters.join() === "A,B";
  if (wordsIn(both).some(isSuited)) return false;
  const names = both.flatMap(({ words }) => words.slice(0, 1));
  return haveCardsSuits ? areNames(names, true) : !names.some(isMeantAsCard);
}

function labelOf({ label, words, number }: Line): Written {
  return label ?? joined(words, number);
}

function wordsIn(lines: readonly Line[]): Word[] {
  return lines.flatMap(({ words }) => words);
}
