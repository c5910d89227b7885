// The lines that are in neither hand. Only titles may be, and only above.
import { isSameLabel } from "./labels.js";
import { numbersColumns } from "./layouts/headedRows.js";
import type { Layout } from "./layouts/layout.js";
import { firstWordOf, joined, type Line } from "./lines.js";
import type { Fault } from "./refusal.js";
import { isTitle, suitedCardIn } from "./titles.js";
import { isBare, isCode, isMeantAsCard, isOrdinary, isSuited, type Word } from "./words.js";

/** What is wrong with passing over the lines above a layout, if anything. */
export function faultsAbove(
  lines: readonly Line[],
  body: readonly Line[],
  layout: Layout,
): Fault[] {
  const last = lines.at(-1);
  const titles = last && numbersColumns(last, layout) ? lines.slice(0, -1) : lines;
  const haveColons = body.filter(({ label }) => label).length === 2;
  return titles.flatMap((line) => faultsInTitle(line, layout, haveColons));
}

function faultsInTitle(line: Line, layout: Layout, haveColons: boolean): Fault[] {
  const repeat = repeatedLabel(line, layout);
  if (repeat) return [repeat];
  const underSecondName = cardUnderSecondName(line, layout);
  if (underSecondName) return [{ problem: "two-readings", at: underSecondName, excuse: "doubt" }];
  if (isTitle(line) && !couldBeRow(line, layout)) return [];
  if (haveColons && isText(line, layout)) return [];
  const at =
    suitedCardIn(line) ??
    line.words.find(({ card }) => card) ??
    line.words.find(isMeantAsCard) ??
    firstWordOf(line);
  return [{ problem: "cards-in-title", at }];
}

/** Above two hands with colons, `Valores de 2 a 14`, `52`, `9A`, `J = 11` and `Matemática 7C` may be. */
function isText(line: Line, { hands }: Layout): boolean {
  const [first, second] = line.words;
  const suited = suitedCardIn(line);
  if (suited) {
    // A class looks like a code, and so is surely no card only if the hands have none.
    const isClass = /^\d+\p{L}$/u.test(suited.text) && line.words.filter(isSuited).length === 1;
    return isClass && isOrdinary(first) && !hands.flat().some(isCode);
  }
  const isNumber = !second && /^\d+\p{L}?\.?$/u.test(first?.text ?? "");
  return !line.label && (isOrdinary(first) || isNumber || /= ?\d+ ?$/.test(line.text));
}

/** `VS` is the valete of spades, but hardly on a line of its own between two hands. */
export function faultsBetween(lines: readonly Line[]): Fault[] {
  const isLoneCard = ({ label, words }: Line) => !label && words.length === 1 && words[0]?.card;
  return lines
    .filter((line, at) => /^\s*vs\.?\s*$/i.test(line.text) && !isLoneCard(lines[at + 1] ?? line))
    .map((line) => ({ problem: "stray-line", at: firstWordOf(line) }));
}

/** No line may be below the hands. A paragraph of text there is one mistake. */
export function faultsBelow(lines: readonly Line[], layout: Layout): Fault[] {
  return lines
    .filter((line, index) => index === 0 || !isTitle(line))
    .map((line) => repeatedLabel(line, layout) ?? { problem: "stray-line", at: firstWordOf(line) });
}

/** Under `Ana;;;Bia`, as a spreadsheet saves merged cells, each name has several columns. */
function cardUnderSecondName({ words }: Line, { hands, isPlain }: Layout): Word | undefined {
  const [left = 0, right = 0, more] = new Set(words.map(({ cell }) => cell));
  if (!isPlain || more || right - left < 2) return undefined;
  return hands[0].find(({ cell }) => cell === right);
}

/** Above hands with no labels, `Rei` and `20` may be a card and a count, and `Coringa;5` a row. */
function couldBeRow({ words, label }: Line, { hands, labels, faults }: Layout): boolean {
  if (labels) return false;
  // Above a lone hand, `Ana: um par e 7` is rather the other one. So is `Ana 7X` above `Bia 8X`.
  const isHandMissing = faults?.some(({ problem }) => problem === "one-hand");
  const isCardAtAnEnd = words.length > 1 && (words[0]?.card || words.at(-1)?.card);
  const isMiswrittenAlike = [words, hands[0]].every(
    (row) => row.some(isMeantAsCard) && !row.some(({ card }) => card),
  );
  if (isHandMissing && ((label && isCardAtAnEnd) || isMiswrittenAlike)) return true;
  const isAloneInCell = (word: Word, at: number) =>
    words.length > 1 && words[at - 1]?.cell !== word.cell && words[at + 1]?.cell !== word.cell;
  if (words.some((word, at) => word.card && isAloneInCell(word, at))) return true;
  return !label && words.every(isMeantAsCard) && hands.some((hand) => hand.some(isBare));
}

/** A line of cards that has a hand's label is more of that hand. The later of the two is blamed. */
function repeatedLabel(line: Line, { labels }: Layout): Fault | undefined {
  if (!line.words.at(-1)?.card) return undefined;
  const size = line.label ? 0 : line.words.findLastIndex(({ card }) => !card) + 1;
  const own = line.label ?? joined(line.words.slice(0, size), line.number);
  const same = labels?.find((label) => isSameLabel(label, own));
  return same && { problem: "same-label", at: same.line > own.line ? same : own };
}
