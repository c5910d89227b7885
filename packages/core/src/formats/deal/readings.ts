import { LINKING_WORDS, SUIT_WORDS } from "../../cards/cardNames.js";
import type { BySide } from "../../game/sides.js";
import { areAPair, isRound, isSectionHeading, isSwapped, nameOneSide } from "./labels.js";
import { readBlocksAfterColons, readBlocksUnderNames, readPlainBlocks } from "./layouts/blocks.js";
import { readColumns, readNumberedColumns } from "./layouts/columns.js";
import {
  readCountedLists,
  readRowsUnderCounts,
  readTotalAndLists,
} from "./layouts/countedLists.js";
import { faultsUnder, readHeadedRows } from "./layouts/headedRows.js";
import type { Layout, LayoutReader } from "./layouts/layout.js";
import { readNumberedRows, readSpreadsheetRows, readTypedRows } from "./layouts/namedRows.js";
import { readOneHand, readPlainRows, readRowsWithColons } from "./layouts/rows.js";
import type { Line } from "./lines.js";
import { faultsInNumbers } from "./numbering.js";
import { faultsAbove, faultsBelow, faultsBetween } from "./otherLines.js";
import type { Fault } from "./refusal.js";
import { couldBeSlip, hasLostSymbol, plain } from "./spelling.js";
import { isTitle } from "./titles.js";
import { inReadingOrder, isMeantAsCard, type Word } from "./words.js";

/** Where two fit a file equally badly, the refusal is the earlier one's. */
const READERS: readonly LayoutReader[] = [
  readPlainRows,
  readRowsWithColons,
  readHeadedRows,
  readSpreadsheetRows,
  readNumberedRows,
  readTypedRows,
  readNumberedColumns,
  readColumns,
  readBlocksAfterColons,
  readBlocksUnderNames,
  readCountedLists,
  readTotalAndLists,
  readRowsUnderCounts,
  readPlainBlocks,
  readOneHand,
];

/** Labels look like titles, and some titles like cards, so the hands may begin this many lines off. */
const NEARBY = [-2, -1, 0, 1, 2];

/** More lines than a deck can fill. Further from the first hand are only titles, or later mistakes. */
const REACH = 100;

/** One account of a whole file: the words of each side's hand, and all that speaks against it. */
export interface Reading extends BySide<readonly Word[]> {
  /** In the order of their lines. */
  readonly faults: readonly Fault[];
  /** How many lines it leaves out that are no titles. */
  readonly linesLeftOut: number;
  /** Whether the file bears it out, by a pair of labels such as A and B, or by counting the cards. */
  readonly isConfirmed: boolean;
  /** Whether it stands, if it has no fault, however else the file could be read. */
  readonly isCertain: boolean;
}

/** Every way in which some layout fits the file, well or badly. */
export function readingsOf(allLines: readonly Line[]): Reading[] {
  const top = Math.max(firstHandIn(allLines) - REACH, 0);
  const near = allLines.slice(top, top + 2 * REACH);
  const firstHand = firstHandIn(near);
  // All from the next section's heading on is one mistake.
  const next = near.findIndex(({ text }, at) => at > firstHand && isSectionHeading(text));
  const lines = next < 0 ? near : near.slice(0, next + 1);
  const limit = next < 0 ? lines.length : next;
  const firstCards = lines.findIndex(({ words }) => words[0] && words.every(isMeantAsCard));
  const starts = new Set([firstHand, firstCards].flatMap((at) => NEARBY.map((by) => at + by)));
  const lastHand = lines.findLastIndex((line) => !isTitle(line));
  return [...starts].flatMap((start) =>
    [...new Set([lines.length, lines.length - 1, lastHand + 1, start + 2])]
      .filter((end) => start >= 0 && start < end && end <= limit)
      .flatMap((end) => readingsBetween(lines, start, end)),
  );
}

function firstHandIn(lines: readonly Line[]): number {
  const index = lines.findIndex((line) => !isTitle(line));
  return index < 0 ? lines.length : index;
}

function readingsBetween(lines: readonly Line[], start: number, end: number): Reading[] {
  const [above, body, below] = [lines.slice(0, start), lines.slice(start, end), lines.slice(end)];
  return READERS.flatMap((read) => read(body) ?? []).map((layout) => {
    const { hands, labels, isPlain = false, isCounted = false, isCertain = false } = layout;
    const inTitles = faultsAbove(above, body, layout);
    const misplaced = faultsUnder(above.at(-1), body, layout);
    const faults = [
      ...inTitles,
      ...faultsBelow(below, layout),
      ...(misplaced.length > 0 ? misplaced : faultsInNumbers(layout, body, start)),
      ...faultsBetween(lines.slice(start, end + 1)),
      ...(layout.faults ?? []),
      ...faultsOf(layout),
    ];
    const [A, B] = labels && isSwapped(labels) ? [hands[1], hands[0]] : hands;
    return {
      A,
      B,
      faults: faults.sort((one, other) => one.at.line - other.at.line),
      linesLeftOut: inTitles.length + below.length,
      isConfirmed: labels ? areAPair(labels) : isCounted,
      isCertain: isCertain || (isPlain && start === 0),
    };
  });
}

/** The faults that any layout can have. */
function faultsOf({ hands, labels }: Layout): Fault[] {
  const words = hands.flat().sort(inReadingOrder);
  const unknown = words.filter(({ card }) => !card);
  // In `3 de Trevos` and `Coringa de Paus`, the other word is the wrong one.
  const wrong = unknown.filter(
    ({ text }) => !LINKING_WORDS.includes(text) && !SUIT_WORDS.has(plain(text)),
  );
  const faults = (wrong.length > 0 ? wrong : unknown).map(
    (at): Fault => ({
      problem: hasLostSymbol(at) ? "lost-symbol" : "unknown-word",
      at: at.wrongPart ?? at,
      excuse: couldBeSlip(at) ? "slip" : undefined,
    }),
  );
  if (labels && nameOneSide(labels)) faults.push({ problem: "same-label", at: labels[1] });
  const [, second] = hands[0];
  if (second && labels?.every(isRound)) faults.push({ problem: "two-readings", at: second });
  for (const [index, hand] of hands.entries()) {
    const at = labels?.[index] ?? words[0];
    if (hand.length === 0 && at) faults.push({ problem: "no-cards", at });
  }
  return faults;
}
