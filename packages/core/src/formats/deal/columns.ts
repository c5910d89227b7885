import { isMeantAsCard, isSuitedCard } from "./cardWords.js";
import { checkTitle, type Layout, namesBothSides } from "./labels.js";
import type { Line } from "./lines.js";
import { refusal, type Word } from "./refusal.js";
import { firstWordOf } from "./rows.js";

/** A spreadsheet's layout, with a hand in each column. Undefined if the file is not like that. */
export function readColumns(lines: readonly Line[]): Layout | undefined {
  const start = lines.findLastIndex((line) => !isCardRow(line)) + 1;
  const rows = lines.slice(start);
  const above = lines[start - 1];
  const labels = above && headerOf(above);
  const fewestRows = labels ? (namesBothSides(...labels) ? 1 : 2) : 3;
  const [firstRow] = rows;
  if (!firstRow || rows.length < fewestRows) return undefined;
  if (!rows.some(({ words }) => words.length === 2)) {
    if (rows.length < 3) return undefined;
    throw refusal("no-cards", firstWordOf(firstRow));
  }
  for (const title of lines.slice(0, labels ? start - 1 : start)) checkTitle(title);

  const full = rows.findLast(({ words }) => words.length === 2) ?? firstRow;
  const hands: [Word[], Word[]] = [[], []];
  for (const row of rows) {
    for (const [index, word] of row.words.entries()) {
      const isRight = row.words.length === 2 ? index === 1 : isInRightColumn(row, full);
      hands[isRight ? 1 : 0].push(word);
    }
  }
  return { hands, labels, words: rows.flatMap(({ words }) => words) };
}

/** A row with a slip in it still counts, so that the slip is refused and not skipped as a title. */
function isCardRow(line: Line): boolean {
  const { label, words } = line;
  if (label || words.length > 2 || headerOf(line)) return false;
  const isTitleLike = words.some((word) => !isMeantAsCard(word) && word.text.length > 3);
  return words.some(isSuitedCard) || (words.some(isMeantAsCard) && !isTitleLike);
}

function headerOf({ text, number }: Line): [Word, Word] | undefined {
  // The widest gap in use parts the cells, since a cell such as "Player A" has a space of its own.
  const gap = [/,/, /\s{2,}/].find((mark) => mark.test(text.trim())) ?? /\s/;
  const [first, second, third] = text
    .split(gap)
    .map((cell) => ({ text: cell.replace(":", "").trim(), line: number }))
    .filter((cell) => cell.text !== "");
  if (!first || !second || third) return undefined;
  return namesBothSides(first, second) || ![first, second].some(isMeantAsCard)
    ? [first, second]
    : undefined;
}

/** Where one hand is longer, a lone card belongs to the column that it is written under. */
function isInRightColumn(row: Line, full: Line): boolean {
  const [left, right = 0] = positionsIn(full);
  const [position = 0] = positionsIn(row, full.text.includes(","));
  if (position !== left && position < right) throw refusal("which-column", firstWordOf(row));
  return position >= right;
}

/** Each word's cell number if commas are in use, and its distance from the margin if not. */
function positionsIn({ text }: Line, byCell = text.includes(",")): number[] {
  return Array.from(text.matchAll(/[^\s,]+/g), ({ index }) =>
    byCell ? text.slice(0, index).split(",").length : index,
  );
}
