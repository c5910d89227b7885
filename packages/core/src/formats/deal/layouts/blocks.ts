// Hands that take several lines each.
import { allWordsOf, firstWordOf, joined, type Line, wordsIn } from "../lines.js";
import { areNames } from "../names.js";
import type { Fault } from "../refusal.js";
import type { Written } from "../spelling.js";
import { isTitle } from "../titles.js";
import { isOrdinary, isSuited, type Word } from "../words.js";
import type { Layout } from "./layout.js";

/** `A` and `Jack` may be names or cards. Four of those and a slip can come before the real name. */
const MOST_SECOND_NAMES = 6;

/** Each hand begins at a label with a colon, and runs on for as many lines as it likes. */
export function readBlocksAfterColons(lines: readonly Line[]): Layout | undefined {
  const cut = lines.findIndex(({ label }, index) => index > 0 && label);
  const [first, second] = [lines[0], lines[cut]];
  if (!first?.label || !second?.label) return undefined;
  // `Exemplo: 2` and `Vencedor: A` start no hands, and a line under `B: 8C` may be the result.
  const areAlone = !wordsIn([first, second]).some(({ card }) => card);
  const runsOn =
    first.words.length > 0 && !isTitle(first) && (cut > 1 || second.words.length === 0);
  if (!areAlone && !runsOn) return undefined;
  return {
    hands: [wordsIn(lines.slice(0, cut)), wordsIn(lines.slice(cut))],
    labels: [first.label, second.label],
    faults: strayLinesIn(lines, cut),
  };
}

/** Each hand is under a name that has a line to itself. One of the two may have a colon. */
export function readBlocksUnderNames(written: readonly Line[]): Layout[] {
  const [labelled, more] = written.filter(({ label }) => label);
  if (more || labelled?.words[0]) return [];
  const lines = written.map((line) => ({ ...line, label: undefined, words: allWordsOf(line) }));
  const [first] = lines;
  if (!first) return [];
  const suited = wordsIn(lines).filter(isSuited).slice(0, 1);
  const gaps = gapsIn(lines);
  const layouts: Layout[] = [];
  for (const [cut, second] of [...lines.entries()].slice(2, -1)) {
    if (labelled && ![first.number, second.number].includes(labelled.number)) continue;
    // If an empty line parts the cards elsewhere, this name is rather a card, and the first a title.
    if (!gaps.includes(cut) && gaps.some((at) => at > 1 && at !== cut + 1)) continue;
    if (!areLabels([first, second], suited)) continue;
    layouts.push({
      hands: [wordsIn(lines.slice(1, cut)), wordsIn(lines.slice(cut + 1))],
      labels: [labelOf(first), labelOf(second)],
      faults: strayLinesIn(lines, cut),
    });
    if (second.words.some(isOrdinary) || layouts.length === MOST_SECOND_NAMES) break;
  }
  return layouts;
}

/** A card a line, with an empty line between the hands. */
export function readPlainBlocks(lines: readonly Line[]): Layout | undefined {
  const [cut, more] = gapsIn(lines);
  if (!cut || more || lines.length < 3 || lines.some(({ label }) => label)) return undefined;
  const hands = [wordsIn(lines.slice(0, cut)), wordsIn(lines.slice(cut))] as const;
  const hasTwoCards = ({ words }: Line) => words.length > 1 && words.every(({ card }) => card);
  if (!lines.some(hasTwoCards)) return { hands };
  // Longer lines may be wrapped hands, columns with an empty row, or two deals.
  const second = lines[1];
  if (!second || cut < 2 || cut > lines.length - 2) return undefined;
  return { hands, faults: [{ problem: "two-readings", at: firstWordOf(second), excuse: "doubt" }] };
}

/** A third label is in neither hand. Nor is a result after an empty line, unless both hands have those. */
function strayLinesIn(lines: readonly Line[], cut: number): Fault[] {
  const [gap = 0] = gapsIn(lines).filter((at) => at > 1 && at !== cut && at !== cut + 1);
  return lines
    .filter(({ label }, at) => at > cut && (label || at === gap))
    .map((line) => ({ problem: "stray-line", at: firstWordOf(line) }));
}

/** Which lines come after an empty one. */
function gapsIn(lines: readonly Line[]): number[] {
  return lines.flatMap(({ number }, index) =>
    index > 0 && lines[index - 1]?.number !== number - 1 ? index : [],
  );
}

function areLabels(both: readonly Line[], cards: readonly Word[]): boolean {
  const letters = both.map((line) => labelOf(line).text.toUpperCase()).sort();
  if (letters.some((text) => text === "A" || text === "B")) return letters.join() === "A,B";
  const isOneCell = ({ words }: Line) => words[0]?.cell === words.at(-1)?.cell;
  const names = both.map(({ words }) => words);
  return both.every((line) => isOneCell(line) && isTitle(line)) && areNames(names, cards);
}

function labelOf({ words, number }: Line): Written {
  return joined(words, number);
}
