import { LINKING_WORDS } from "../../cards/cardNames.js";
import type { BySide } from "../../game/sides.js";
import { isSwapped, nameOneSide } from "./labels.js";
import { readLabelledBlocks, readPlainBlocks } from "./layouts/blocks.js";
import { readColumns, readNumberedColumns } from "./layouts/columns.js";
import { readCountedLists, readTotalAndLists } from "./layouts/countedLists.js";
import type { Layout, LayoutReader } from "./layouts/layout.js";
import { readNamedRows } from "./layouts/namedRows.js";
import { readOneHand, readPlainRows, readRowsWithColons } from "./layouts/rows.js";
import type { Line } from "./lines.js";
import { numberedHands, numberedLines } from "./numbering.js";
import { faultsAround, isTitle } from "./otherLines.js";
import type { Fault } from "./refusal.js";
import { hasLostSymbol, type Word } from "./words.js";

const READERS: readonly LayoutReader[] = [
  readPlainRows,
  readRowsWithColons,
  readNamedRows,
  readColumns,
  readNumberedColumns,
  readLabelledBlocks,
  readCountedLists,
  readTotalAndLists,
  readPlainBlocks,
  readOneHand,
];

/** A label or a hand can look like a title, so the hands may begin this many lines off the first that is none. */
const NEARBY = [-2, -1, 0, 1, 2];

/** One account of a whole file: the words of each side's hand, and all that speaks against it. */
export interface Reading extends BySide<readonly Word[]> {
  readonly faults: readonly Fault[];
  /** How many lines are above the hands. */
  readonly titles: number;
  readonly isPlain: boolean;
}

/** Every way in which some layout fits the file, well or badly. Those with fewer titles come first. */
export function readingsOf(lines: readonly Line[]): Reading[] {
  const firstHand = lines.findIndex((line) => !isTitle(line));
  const starts = NEARBY.map((by) => (firstHand < 0 ? lines.length : firstHand) + by);
  const lastHand = lines.findLastIndex((line) => !isTitle(line));
  return starts.flatMap((start) =>
    [...new Set([lines.length, lastHand + 1, start + 2])]
      .filter((end) => start >= 0 && start < end && end <= lines.length)
      .flatMap((end) => readingsBetween(lines, start, end)),
  );
}

function readingsBetween(lines: readonly Line[], start: number, end: number): Reading[] {
  return READERS.flatMap((read) => read(lines.slice(start, end)) ?? []).map((layout) => {
    const { hands, labels, isPlain = false } = layout;
    const faults = [
      ...faultsOf(layout),
      ...numberedHands(layout),
      ...(layout.faults ?? []),
      ...numberedLines(layout, lines),
      ...faultsAround(layout, lines.slice(0, start), lines.slice(end)),
    ];
    const [A, B] = labels && isSwapped(labels) ? [hands[1], hands[0]] : hands;
    return { A, B, faults, titles: start, isPlain };
  });
}

/** The faults that any layout can have. */
function faultsOf({ hands, labels }: Layout): Fault[] {
  // In `3 de Espdas`, the `de` is right.
  const wrong = hands.flat().filter(({ card, text }) => !card && !LINKING_WORDS.includes(text));
  const faults = (wrong.length > 0 ? wrong : hands.flat().filter(({ card }) => !card)).map(
    (at): Fault => ({ problem: hasLostSymbol(at) ? "lost-symbol" : "unknown-word", at }),
  );
  if (labels && nameOneSide(labels)) faults.push({ problem: "same-label", at: labels[1] });
  for (const [index, hand] of hands.entries()) {
    const at = labels?.[index] ?? hands.flat()[0];
    if (hand.length === 0 && at) faults.push({ problem: "no-cards", at });
  }
  return faults;
}
