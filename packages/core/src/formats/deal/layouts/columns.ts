import { type HandLabels, isRound, namesBothSides } from "../labels.js";
import { firstWordOf, joined, type Line } from "../lines.js";
import { areNames, beginAlike, isNickname } from "../names.js";
import type { Fault } from "../refusal.js";
import { numberOf } from "../spelling.js";
import { areApart, isMeantAsCard, isSuited, type Word, wordsOf } from "../words.js";
import type { Layout } from "./layout.js";

/** Two rows may be the hands themselves, so it takes this many to show columns by shape alone. */
const FEWEST_ROWS = 3;

interface Header {
  readonly labels: HandLabels;
  /** Whether it cannot be a title, as `Empate Duplo` and `Turma 2, sala 3` can. */
  readonly isCertain: boolean;
}

/** A spreadsheet's layout: a hand in each of two columns, under a header or not. */
export function readColumns(lines: readonly Line[]): Layout | undefined {
  const header = lines[0] && headerOf(lines[0], lines[1]?.words ?? []);
  const wider = !header && readFirstTwoColumns(lines);
  if (wider) return wider;
  const rows = lines.slice(header ? 1 : 0);
  const full = rows.findLast(({ words }) => words.length === 2);
  if (!full || !(header || couldLackHeader(rows))) return undefined;
  // A label on a line of its own begins a hand, and no column runs past it.
  if (rows.some(({ label, words }) => label && words.length === 0)) return undefined;

  const hands: [Word[], Word[]] = [[], []];
  const faults: Fault[] = [];
  const byCell = full.text.includes(",");
  const [left = 0, right = 0] = full.words.map((word) => (byCell ? word.cell : word.column));
  for (const row of rows) {
    const [first, second, third] = row.words;
    if (row.label) {
      faults.push({ problem: "stray-line", at: firstWordOf(row) });
    } else if (third) {
      // In `7 X,8C` the slip is wrong, and the columns are right.
      if (row.words.every(({ card }) => card)) faults.push({ problem: "third-column", at: third });
      hands[0].push(...row.words);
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
  return { hands, faults, ...header };
}

/** Never a deal. Under `A;B;Vencedor`, it is the third heading that is wrong. */
function readFirstTwoColumns(lines: readonly Line[]): Layout | undefined {
  const words = lines[0]?.words ?? [];
  const [, , third] = new Set(words.map(({ cell }) => cell));
  const at = words.find(({ cell }) => cell === third);
  if (!at) return undefined;
  const layout = readColumns(
    lines.map((line) => ({
      ...line,
      text: line.text.split(",", at.cell).join(),
      words: line.words.filter(({ cell }) => cell < at.cell),
    })),
  );
  if (!layout?.labels) return undefined;
  return { ...layout, faults: [{ problem: "third-column", at }, ...(layout.faults ?? [])] };
}

/** Two rows are enough only if the second leaves a gap where its other card would be. */
function couldLackHeader(rows: readonly Line[]): boolean {
  const [first, second] = rows;
  const [, right] = first?.words ?? [];
  const [lone, more] = second?.words ?? [];
  if (!right || !lone) return false;
  const leavesGap = !more && (second?.text.includes(",") || lone.column >= right.column);
  return rows.length >= FEWEST_ROWS || leavesGap;
}

/** The same, beside a first column that numbers the rows from 0 or 1. */
export function readNumberedColumns(lines: readonly Line[]): Layout | undefined {
  const hasHeader = !lines[0]?.words.some((word) => word.cell === 0 && isMeantAsCard(word));
  const rows = lines.slice(hasHeader ? 1 : 0);
  const numbers = rows.map(rowNumberOf);
  // Under a header, a number may be missing where a row was deleted.
  const follows = (number: number, before: number) =>
    hasHeader ? number > before : number === before + 1;
  const isNumbered = (number: number, at: number) =>
    at === 0 ? number <= 1 : follows(number, numbers[at - 1] ?? 0);
  if (!numbers.every(isNumbered)) return undefined;
  const layout = readColumns(lines.map(withoutFirstCell));
  if (hasHeader && !layout?.labels) return undefined;
  const isSure =
    rows.length >= FEWEST_ROWS ||
    (lines[0] && isRound(firstWordOf(lines[0]))) ||
    (layout?.labels && namesBothSides(layout.labels));
  return isSure ? layout : undefined;
}

/** The `3`, `3ª` or `Rodada 3` that is alone in a row's first cell, or NaN. */
function rowNumberOf({ words }: Line): number {
  const [first, next] = words.slice(words[0] && isRound(words[0]) ? 1 : 0);
  if (first?.cell !== 0 || next?.cell === 0) return Number.NaN;
  return numberOf({ ...first, text: first.text.replace("°", "") });
}

function withoutFirstCell(line: Line): Line {
  const words = line.words.filter(({ cell }) => cell > 0);
  return { ...line, text: line.text.replace(/^[^,]*/, ""), words };
}

/** What a line says as the names of two columns, above these cards. */
function headerOf({ text, number }: Line, cards: readonly Word[]): Header | undefined {
  const words = wordsOf(text.replace(/: ?/g, " "), number);
  const gap = gapIn(words);
  const size = gap ?? words.length / 2;
  if (!Number.isInteger(size) || size < 1) return undefined;
  if (words.some((word) => isSuited(word) && !isNickname(word))) return undefined;
  const [left, right] = [words.slice(0, size), words.slice(size)];
  const labels = [joined(left, number), joined(right, number)] as const;
  if (namesBothSides(labels)) return { labels, isCertain: true };
  if (!areNames([left, right], cards)) return undefined;

  // With only a space to part them, `Ana Bia` may be a header, and `My deal` is a title.
  const [one, other] = labels.map(({ text }) => /^\p{Lu}/u.test(text));
  if (!gap && one !== other) return undefined;
  const isSentence = !gap || (words.length > 2 && text.includes(", "));
  return { labels, isCertain: beginAlike(left, right) || !isSentence };
}

/** How many words come before the line's one wide gap. Undefined if it has none, NaN if more. */
function gapIn(words: readonly Word[]): number | undefined {
  const gaps = words.flatMap((word, index) => (areApart(words[index - 1], word) ? index : []));
  return gaps.length > 1 ? Number.NaN : gaps[0];
}
