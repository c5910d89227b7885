import type { Line } from "../lines.js";
import type { Fault } from "../refusal.js";
import { numberOf, type Word } from "../words.js";
import type { Layout } from "./layout.js";

/** The layout of programming puzzles: a count and then that many cards, twice. */
export function readCountedLists(lines: readonly Line[]): Layout | undefined {
  if (lines.some(({ label }) => label)) return undefined;
  const words = lines.flatMap((line) => line.words);
  // Each count begins a line, and both have it to themselves or neither has.
  const isAlone = (line: Line | undefined) => line?.words.length === 1;
  const counts = lines
    .slice(1)
    .filter((line) => numberOf(line.words[0]) > 0 && isAlone(line) === isAlone(lines[0]));
  // Where the first count is wrong, the second is still looked for, so that the first can be blamed.
  const expected = words[numberOf(words[0]) + 1];
  const second =
    counts.find((line) => line.words[0] === expected) ??
    counts.find((line) => isAlone(line) || lines.length === 2);
  if (!(numberOf(words[0]) > 0) || !second?.words[0]) return undefined;

  const cut = words.indexOf(second.words[0]);
  const lists = [words.slice(0, cut), words.slice(cut)] as const;
  const faults = lists.flatMap(([count, ...cards]) => miscounted(count, cards.length));
  return { hands: [lists[0].slice(1), lists[1].slice(1)], faults };
}

/** The same, under the number of cards in all. */
export function readTotalAndLists([first, ...lines]: readonly Line[]): Layout | undefined {
  const [total, more] = first?.words ?? [];
  const layout = !first?.label && !more && numberOf(total) > 1 && readCountedLists(lines);
  if (!layout) return undefined;
  const { hands, faults = [] } = layout;
  return { hands, faults: faults.length > 0 ? faults : miscounted(total, hands.flat().length) };
}

function miscounted(count: Word | undefined, cards: number): Fault[] {
  return count && numberOf(count) !== cards ? [{ problem: "wrong-count", at: count }] : [];
}
