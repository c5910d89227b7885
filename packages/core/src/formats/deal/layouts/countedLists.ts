import { type Line, wordsIn } from "../lines.js";
import type { Fault } from "../refusal.js";
import { numberOf } from "../spelling.js";
import type { Word } from "../words.js";
import type { Layout } from "./layout.js";

/** The layout of programming puzzles: a count and then that many cards, twice. */
export function readCountedLists(lines: readonly Line[]): Layout | undefined {
  const words = wordsIn(lines);
  if (lines.some(({ label }) => label) || !(numberOf(words[0]) > 0)) return undefined;
  // Each count has a line to itself, unless each list is one line.
  const isAlone = (line: Line | undefined) => line?.words.length === 1;
  const counts = new Set(
    lines
      .slice(1)
      .filter((line) => lines.length === 2 || (isAlone(line) && isAlone(lines[0])))
      .map((line) => line.words[0]),
  );
  // The second count is where the first says or, if a list is wrong, where it is right itself.
  const cuts = words.flatMap((word, at) => (counts.has(word) && numberOf(word) > 0 ? at : []));
  const cut =
    cuts.find((at) => at === numberOf(words[0]) + 1) ??
    cuts.find((at) => at === words.length - numberOf(words[at]) - 1) ??
    cuts[0];
  if (cut === undefined) return undefined;

  const lists = [words.slice(0, cut), words.slice(cut)] as const;
  const faults = lists.flatMap(([count, ...cards]) => miscounted(count, cards));
  return { hands: [lists[0].slice(1), lists[1].slice(1)], faults, isCounted: faults.length === 0 };
}

/** The same, under the number of cards in all. */
export function readTotalAndLists([first, ...lines]: readonly Line[]): Layout | undefined {
  const [total, more] = first?.words ?? [];
  const layout = !first?.label && !more && numberOf(total) > 1 && readCountedLists(lines);
  if (!layout) return undefined;
  const { hands, faults = [] } = layout;
  return { ...layout, faults: faults.length > 0 ? faults : miscounted(total, hands.flat()) };
}

/** Two rows under their lengths, or under one length for both. */
export function readRowsUnderCounts(lines: readonly Line[]): Layout | undefined {
  const [counts, upper, lower] = lines.slice(0, 3).map(({ words }) => words);
  if (!counts || !upper || !lower || lines.length > 3 || lines.some(({ label }) => label))
    return undefined;
  // `2 2` is rather the top of two columns.
  if (counts.length > 2 || (counts.length === 2 && upper.length + lower.length <= 4))
    return undefined;
  const areRight = numberOf(counts[0]) === upper.length && numberOf(counts.at(-1)) === lower.length;
  return areRight ? { hands: [upper, lower], isCounted: true } : undefined;
}

function miscounted(count: Word | undefined, words: readonly Word[]): Fault[] {
  return count && numberOf(count) !== words.length ? [{ problem: "wrong-count", at: count }] : [];
}
