import { type Labels, namesBothSides } from "../labels.js";
import { firstWordOf, joined, type Line } from "../lines.js";
import type { Fault } from "../refusal.js";
import { areNames, isMeantAsCard, isSuited, numberOf, type Word, wordsOf } from "../words.js";
import type { Layout } from "./layout.js";

/** With fewer and no header, the rows are the hands. */
const FEWEST_ROWS = 3;

/** A spreadsheet's layout: a hand in each of two columns, under a header or not. */
export function readColumns(lines: readonly Line[]): Layout | undefined {
  const labels = lines[0] && headerOf(lines[0], lines[1]?.words.every(isSuited));
  const rows = lines.slice(labels ? 1 : 0);
  const full = rows.findLast(({ words }) => words.length === 2);
  const couldLackHeader = rows.length >= FEWEST_ROWS && rows[0]?.words.length === 2;
  if (!full || !(labels || couldLackHeader)) return undefined;

  const hands: [Word[], Word[]] = [[], []];
  const faults: Fault[] = [];
  const byCell = full.text.includes(",");
  const [left = 0, right = 0] = full.words.map((word) => (byCell ? word.cell : word.column));
  for (const row of rows) {
    const [first, second, third] = row.words;
    if (row.label || third) {
      faults.push({ problem: "stray-line", at: firstWordOf(row), weight: row.words.length });
    } else if (first && second) {
      hands[0].push(first);
      hands[1].push(second);
    } else if (first) {
      // Where one hand is longer, a lone card belongs to the column that it is written under.
      const position = byCell ? first.cell : first.column;
      if (position !== left && position < right)
        faults.push({ problem: "which-column", at: first });
      hands[position >= right ? 1 : 0].push(first);
    }
  }
  return { hands, labels, faults };
}

/** The same under a header, beside a first column that numbers the rows from 0 or 1. */
export function readNumberedColumns(lines: readonly Line[]): Layout | undefined {
  const [header, ...rows] = lines;
  const first = numberOf(rows[0]?.words[0]);
  const isNumbered = ({ words: [number, next] }: Line, index: number) =>
    numberOf(number) === first + index && number?.cell === 0 && next?.cell !== 0;
  if (!header || first > 1 || !rows.every(isNumbered)) return undefined;
  if (header.words.some((word) => word.cell === 0 && isMeantAsCard(word))) return undefined;
  const layout = readColumns(lines.map(withoutFirstCell));
  // Two numbered rows may be the hands themselves.
  const isSure = layout?.labels && (rows.length >= FEWEST_ROWS || namesBothSides(layout.labels));
  return isSure ? layout : undefined;
}

function withoutFirstCell(line: Line): Line {
  const words = line.words.filter(({ cell }) => cell > 0);
  return { ...line, text: line.text.replace(/^[^,]*/, ""), words };
}

/** The two labels of a line that names two columns. */
export function headerOf({ text, number }: Line, isAboveSuits = false): Labels | undefined {
  const words = wordsOf(text.replace(/: ?/g, " "), number);
  const gap = gapIn(words);
  const size = gap ?? words.length / 2;
  if (!Number.isInteger(size) || size < 1) return undefined;
  const cells = [words.slice(0, size), words.slice(size)] as const;
  const labels = [joined(cells[0], number), joined(cells[1], number)] as const;
  if (words.some(isSuited)) return undefined;
  if (namesBothSides(labels)) return labels;

  const [first, second] = [cells[0][0], cells[1][0]];
  if (!first || !second || !areNames([first, second], isAboveSuits)) return undefined;
  // With only a space to part them, `Ana Bia` and `Deck 1 Deck 2` are headers, and `My deal` is a title.
  const isHeader = size === 1 ? /^\p{Lu}/u.test(second.text) : first.text === second.text;
  return gap || isHeader ? labels : undefined;
}

/** How many words come before the line's one wide gap. Undefined if it has none, NaN if more. */
function gapIn(words: readonly Word[]): number | undefined {
  const gaps = words.flatMap((word, index) => {
    const before = words[index - 1];
    const isApart =
      before && (word.cell > before.cell || word.column > before.column + before.text.length + 1);
    return isApart ? index : [];
  });
  return gaps.length > 1 ? Number.NaN : gaps[0];
}
