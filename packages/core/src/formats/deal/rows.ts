import { isMeantAsCard } from "./cardWords.js";
import { checkTitle, type Layout, namesBothSides } from "./labels.js";
import { type Line, wordsOf } from "./lines.js";
import { refusal, type Word } from "./refusal.js";

/** The usual layout: the hands are the last two lines, and any lines above are titles. */
export function readRows(titles: readonly Line[], upper: Line, lower: Line): Layout {
  for (const title of titles) checkTitle(title);
  const [first, second] = withLabels(upper, lower);
  for (const [line, other] of [
    [first, second],
    [second, first],
  ] as const) {
    if (!line.label && other.label) throw refusal("one-label", firstWordOf(line));
    if (line.words.length === 0) throw refusal("no-cards", firstWordOf(line));
  }
  const labels = first.label && second.label && ([first.label, second.label] as const);
  const words = [...first.words, ...second.words];
  if (
    !labels &&
    first.words.length === 2 &&
    second.words.length === 2 &&
    words.every(isMeantAsCard)
  ) {
    throw refusal("two-by-two", firstWordOf(first));
  }
  return { hands: [first.words, second.words], labels, words };
}

/** Without colons, first words are labels only if they are A and B, or neither is a card. */
export function withLabels(upper: Line, lower: Line): [Line, Line] {
  if (upper.label || lower.label) return [upper, lower];
  const [first, second] = [firstWordOf(upper), firstWordOf(lower)];
  if (namesBothSides(first, second)) return [labelled(upper, 1), labelled(lower, 1)];
  if ([first, second].some(isMeantAsCard)) return [upper, lower];

  // In a spreadsheet's cell a name can have several words. In `Ana K, Q`, the K is still a card.
  const cells = [firstCellOf(upper), firstCellOf(lower)] as const;
  const endInSides = namesBothSides(cells[0].at(-1) ?? first, cells[1].at(-1) ?? second);
  const sizeOf = (cell: readonly Word[]) =>
    endInSides || !cell.some(isMeantAsCard) ? cell.length : 1;
  return [labelled(upper, sizeOf(cells[0])), labelled(lower, sizeOf(cells[1]))];
}

function firstCellOf({ text, number, words }: Line): readonly Word[] {
  const cell = /^[\s,]*([^\s,][^,]*),/.exec(text)?.[1];
  return cell ? wordsOf(cell, number) : words.slice(0, 1);
}

function labelled(line: Line, size: number): Line {
  const text = line.words
    .slice(0, size)
    .map((word) => word.text)
    .join(" ");
  return { ...line, label: { text, line: line.number }, words: line.words.slice(size) };
}

export function firstWordOf({ label, words, text, number }: Line): Word {
  return label ?? words[0] ?? { text, line: number };
}
