// The four layouts of a file with no labels. Each is read from the end, since titles come first.
import { findOrder, isSwapped, type Names } from "./names.js";
import type { Line, Word } from "./words.js";

type Words = readonly Word[];

/** Says whether a word is a card of the kind that this file uses: with a suit, or without. */
export type IsCard = (word: Word | undefined) => boolean;

/** One interpretation of a file. */
export interface Reading {
  readonly hands: readonly [Words, Words];
  readonly names?: Names | undefined;
  /** The lines above the hands. */
  readonly titles: readonly Line[];
}

/** A's hand, and then B's. */
export function bySides({ hands: [first, second], names }: Reading): [Words, Words] {
  return names && isSwapped(names) ? [second, first] : [first, second];
}

/** Returns every possible reading. Columns under a header take priority, and are returned alone. */
export function readShapes(lines: readonly Line[], isCard: IsCard): Reading[] {
  const isWhole = (reading: Reading | undefined): reading is Reading =>
    reading?.hands.every((hand) => hand.length > 0 && hand.every(isCard)) === true;
  const columns = [true, false]
    .map((isNumbered) => readColumns(lines, isCard, isNumbered))
    .filter(isWhole);
  const headed = columns.find(({ names }) => names);
  if (headed) return [headed];
  const others = [
    ...columns.map(withoutNumberedHeader),
    readRows(lines, isCard),
    readBlocks(lines, isCard),
    ...readCounted(lines, isCard),
  ];
  return [...columns, ...others.filter(isWhole)];
}

/** With no suits, a first row of 1 and 2 could be a header as well as an ace and a two. */
function withoutNumberedHeader({ hands: [first, second], titles }: Reading): Reading | undefined {
  const top = [first[0]?.text, second[0]?.text].sort().join();
  return top === "1,2" ? { hands: [first.slice(1), second.slice(1)], titles } : undefined;
}

export function readRows(lines: readonly Line[], isCard: IsCard): Reading | undefined {
  const [first, second] = lines.slice(-2);
  if (!first || !second) return undefined;
  const [one, other] = countNameWords(first, second, isCard) ?? [0, 0];
  return {
    hands: [first.words.slice(one), second.words.slice(other)],
    names:
      one > 0
        ? [joinWords(first.words.slice(0, one)), joinWords(second.words.slice(0, other))]
        : undefined,
    titles: lines.slice(0, -2),
  };
}

/** Counts the words of the name that starts each row, using the first rule that fits both rows. */
function countNameWords(first: Line, second: Line, isCard: IsCard): [number, number] | undefined {
  const hasSuits =
    first.words.at(-1)?.suit !== undefined || second.words.at(-1)?.suit !== undefined;
  const both = (count: (row: Line) => number): [number, number] | undefined =>
    count(first) > 0 && count(second) > 0 ? [count(first), count(second)] : undefined;

  const inOwnCell = both(({ cells, words }) => {
    const cell = cells.find((each) => each.length > 0) ?? [];
    const isName =
      cell.length < words.length && !/^\d/.test(joinWords(cell)) && !holdsCard(cell, isCard);
    return isName ? cell.length : 0;
  });
  if (inOwnCell) return inOwnCell;

  const same = first.words.findIndex(
    (word, at) => isCard(word) || word.text !== second.words[at]?.text,
  );
  const marks = [first, second]
    .map(({ words }) => words[same]?.text.toUpperCase())
    .sort()
    .join();
  if (marks === "A,B" || (marks === "1,2" && (same > 0 || hasSuits))) return [same + 1, same + 1];

  if (!hasSuits && first.words[0]?.text === second.words[0]?.text) return undefined;
  return both(({ cells, words: [name, next] }) => {
    if (!isPlainWord(name) || (!hasSuits && cells.length > 1)) return 0;
    return hasSuits && isNumber(next) ? 2 : 1;
  });
}

function readColumns(
  lines: readonly Line[],
  isCard: IsCard,
  isNumbered: boolean,
): Reading | undefined {
  const margin = Math.min(...lines.map(({ cells }) => cells.findIndex((cell) => cell.length > 0)));
  const splitCells = ({ cells, words }: Line) =>
    cells.length > 1 ? cells.slice(margin) : words.map((word) => [word]);
  const isRow = (line: Line) => {
    const cells = splitCells(line).slice(Number(isNumbered));
    // Where spaces separate the columns, an indented card may be in either.
    if (line.isIndented && line.cells.length === 1 && cells.length === 1) return false;
    return (
      cells.length <= 2 &&
      cells.every((cell) => cell.length <= 1 && cell.every(isCard)) &&
      (!isNumbered || isNumber(line.words[0]))
    );
  };
  const start = lines.findLastIndex((line) => !isRow(line)) + 1;
  const rows = lines.slice(start).map(splitCells);
  if (isNumbered && !rows.every(([number], at) => joinWords(number ?? []) === String(at + 1)))
    return undefined;

  const column = (at: number) => {
    const cards = rows.map((cells) => cells[at + Number(isNumbered)]?.[0]);
    const filled = cards.filter((card) => card !== undefined);
    return cards.slice(0, filled.length).includes(undefined) ? [] : filled;
  };
  const hands = [column(0), column(1)] as const;
  const names = readHeader(lines[start - 1], isCard, isNumbered);
  if (names) return { hands, names, titles: lines.slice(0, start - 1) };
  return rows.length > 1 && lines[start]?.isAfterGap
    ? { hands, titles: lines.slice(0, start) }
    : undefined;
}

function readHeader(
  line: Line | undefined,
  isCard: IsCard,
  isNumbered: boolean,
): Names | undefined {
  if (!line) return undefined;
  const cells = line.cells.filter((cell) => cell.length > 0);
  const isSpaced = cells.length === 1;
  const words = line.words.slice(isNumbered ? line.words.length % 2 : 0);
  const halves = [words.slice(0, words.length / 2), words.slice(words.length / 2)];
  const [first = [], second = []] = isSpaced ? halves : cells.slice(-2);
  if (cells.length > 2 + Number(isNumbered) || line.words.some(({ suit }) => suit))
    return undefined;
  const names = [joinWords(first), joinWords(second)] as const;
  // With only spaces between them, two words are a title unless they name the sides.
  return findOrder(names) || (!isSpaced && !line.words.some(isCard)) ? names : undefined;
}

function readBlocks(lines: readonly Line[], isCard: IsCard): Reading | undefined {
  const holdsOnlyCards = (at: number) => lines[at]?.words.every(isCard) === true;
  const startOfRun = (end: number) => {
    let start = end;
    while (holdsOnlyCards(start - 1) && (start === end || !lines[start]?.isAfterGap)) start--;
    return start;
  };
  const second = startOfRun(lines.length);
  const hasHeadings = !holdsOnlyCards(second - 1);
  const firstEnd = second - Number(hasHeadings);
  const first = startOfRun(firstEnd);
  const hands = [
    collectWords(lines.slice(first, firstEnd)),
    collectWords(lines.slice(second)),
  ] as const;
  if (!hasHeadings)
    return lines[first]?.isAfterGap ? { hands, titles: lines.slice(0, first) } : undefined;

  const headings = [first, second].map((start) => lines[start - 1]?.words ?? []);
  const names = [joinWords(headings[0] ?? []), joinWords(headings[1] ?? [])] as const;
  const areNames =
    headings.every((words) => isPlainWord(words[0]) && !holdsCard(words, isCard)) &&
    !lines[first]?.isAfterGap;
  const areSides =
    findOrder(names) &&
    headings.every(
      (words) =>
        !isNumber(words[0]) && !words.some(({ suit }) => suit) && !words.slice(0, -1).some(isCard),
    );
  return areNames || areSides ? { hands, names, titles: lines.slice(0, first - 1) } : undefined;
}

function readCounted(lines: readonly Line[], isCard: IsCard): Reading[] {
  const start =
    lines.findLastIndex(({ words }) => !words.every((word) => isCard(word) || isNumber(word))) + 1;
  const [top, ...rest] = lines.slice(start).map(({ words }) => words);
  if (!top) return [];
  const readings: Reading[] = [];
  function accept(counts: Words, ...hands: [Words, Words]): void {
    if (joinWords(counts) === hands.map((hand) => hand.length).join(" "))
      readings.push({ hands, titles: lines.slice(0, start) });
  }

  const [count, ...after] = [...top, ...rest.flat()];
  const size = Number(count?.text);
  // Where cards have no suits, a number that begins a row is a card.
  if (count && (top.length === 1 || top.some(({ suit }) => suit)))
    accept([count, ...after.slice(size, size + 1)], after.slice(0, size), after.slice(size + 1));

  const [first = [], second = []] = rest;
  if (rest.length !== 2) return readings;
  accept(top.length === 1 ? [...top, ...top] : top, first, second);
  if (joinWords(top) === String(first.length + second.length - 2))
    accept([...first.slice(0, 1), ...second.slice(0, 1)], first.slice(1), second.slice(1));
  return readings;
}

/** Whether it is a word of three letters or more, and not a card. */
export function isPlainWord(word: Word | undefined): boolean {
  return /^[\p{L}\p{M}\uFFFD]{3,}:?$/u.test(word?.text ?? "") && !word?.rank;
}

export function isNumber(word: Word | undefined): boolean {
  return /^\d\d?$/.test(word?.text ?? "");
}

export function collectWords(lines: readonly Line[]): Word[] {
  return lines.flatMap(({ words }) => words);
}

function holdsCard(words: Words, isCard: IsCard): boolean {
  return words.some((word) => isCard(word) || word.suit);
}

function joinWords(words: Words): string {
  return words.map(({ text }) => text).join(" ");
}
