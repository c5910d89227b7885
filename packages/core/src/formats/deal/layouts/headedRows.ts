// Two rows under a header, such as `Nome;Turma;Cartas`, which says what each of their columns holds.
import { isNounOfName, isNumberedName, isRound } from "../labels.js";
import { joined, type Line } from "../lines.js";
import { cardInside } from "../names.js";
import type { Fault } from "../refusal.js";
import { numberOf, plain } from "../spelling.js";
import { areApart, isMeantAsCard, isSuited, type Word } from "../words.js";
import type { Layout } from "./layout.js";

const OVER_A_HAND = /^(?:cartas|cards|mao|hand|deck|baralho|monte|pilha|pile)(?: \(.*)?$/;
const OVER_A_CARD =
  /^(?:(?:\S+ )?(?:carta|card)[ _]?\d*|c?\d+°?|topo?|meio|middle|fundo|base|bottom)(?: \(.*)?$/;

interface Cell {
  readonly words: readonly Word[];
  readonly heading: string;
  readonly isForCards: boolean;
}

/** Where every column holds cards or says whose they are, `1` under `Jogador` is a name. */
export function readHeadedRows([header, ...rows]: readonly Line[]): Layout | undefined {
  if (!header || headingsIn(header).length === 0) return undefined;
  const [upper, lower] = cellsOf(header, rows).map((cells) => {
    const names = cells.filter(({ isForCards }) => !isForCards);
    const hand = cells.flatMap(({ words, isForCards }) => (isForCards ? words : []));
    const [first] = names[0]?.words ?? [];
    if (!first || !cells.every((cell, at) => cell.isForCards || holdsName(cell, at)))
      return undefined;
    const text = names.map(({ words }) => joined(words, first.line).text).join(", ");
    return { hand, label: { text, line: first.line } };
  });
  return upper && lower && { hands: [upper.hand, lower.hand], labels: [upper.label, lower.label] };
}

/** Only a row's first cell may look like a card. Further on, a cell may have been left out. */
function holdsName({ words, heading }: Cell, index: number): boolean {
  if (!isNounOfName(heading)) return false;
  const [only, more] = words;
  const isNumbered = only && isNumberedName({ ...only, text: heading }, only) && !isSuited(only);
  if (index === 0 && !more && (isNumbered || only?.text === "A")) return true;
  return !words.some((word) => isMeantAsCard(word) || cardInside(word));
}

/** Whether the line numbers the cards below it, as `Nome;1;2;3` does, and is no hand itself. */
export function numbersColumns({ label, words }: Line, { hands }: Layout): boolean {
  const corner = words.find(({ cell }) => cell === 0);
  const numbers = words.filter(({ cell }) => cell > 0).map(numberOf);
  const isHeading = !corner || isNounOfName(corner.text) || isRound(corner);
  const isOverNames = isHeading || hands.flat().every(isSuited);
  return !label && countsUp(numbers) && isOverNames && !words.some(isSuited);
}

function countsUp([first = Number.NaN, ...rest]: readonly number[]): boolean {
  return first <= 1 && rest.length > 0 && rest.every((number, at) => number === first + at + 1);
}

/** The first card that a layout takes from a column which the header gives to something else. */
export function faultsUnder(
  header: Line | undefined,
  rows: readonly Line[],
  { hands }: Layout,
): Fault[] {
  const dealt = new Set(hands.flat());
  const at = cellsOf(header, rows)
    .flat()
    .flatMap(({ words, isForCards }) => (words.length === 1 && !isForCards ? words : []))
    .find((word) => dealt.has(word));
  return at ? [{ problem: "other-heading", at }] : [];
}

/** The cells of each row, if these are a header and two rows. */
function cellsOf(header: Line | undefined, rows: readonly Line[]): Cell[][] {
  if (!header || rows.length !== 2 || [header, ...rows].some(({ label }) => label)) return [];
  const columns = rows.map((row) => columnsOf(row, header));
  const written = textsByColumn(header);
  const isTable = /,\S/.test(header.text) && written.filter(Boolean).length > 2;
  // A column with several cards in each cell holds the hands, whatever the header calls it.
  const listed = written.findIndex((_, at) => at > 0 && columns.every((row) => isList(row[at])));
  const hasLists = isTable && listed > 0;
  const headings = hasLists ? written.map(plain) : headingsIn(header);
  // In `Nome;Cartas;Mão`, only the last holds the cards. The other may count them.
  const main = hasLists ? listed : headings.findLastIndex(isOverCards);
  return columns.map((row) =>
    row.map((words, index) => {
      const heading = headings[index] ?? "";
      const isForCards = !heading || index === main || (!hasLists && OVER_A_CARD.test(heading));
      return { words, heading, isForCards };
    }),
  );
}

function isList(words: readonly Word[] = []): boolean {
  return words.length > 1 && words.every(({ card }) => card);
}

function textsByColumn(header: Line): string[] {
  return columnsOf(header, header).map((words) => joined(words, header.number).text);
}

/** None, if the line is rather a title. */
function headingsIn(line: Line): string[] {
  const written = textsByColumn(line);
  const headings = written.map(plain);
  const numbers = headings.filter((text) => /^\d+$/.test(text)).map(Number);
  // `Turma 3 Manhã` is a title, and `Deck 1 7 2` a hand.
  if (numbers.length > 0 && !countsUp(numbers)) return [];
  const namesCards = headings.some(isOverCards);
  if (/,\S/.test(line.text))
    return namesCards || headings.slice(1).some(isNounOfName) ? headings : [];
  // Spaces also part the words of a sentence, such as `Cards, top first` or `Nome e cartas`.
  const isOneCase = new Set(written.map((text) => /^\p{Ll}/u.test(text))).size === 1;
  const isList = isOneCase && (headings.length > 2 || line.text.includes(","));
  return isList && namesCards && isNounOfName(headings[0] ?? "") ? headings : [];
}

function isOverCards(heading: string): boolean {
  return OVER_A_HAND.test(heading) || OVER_A_CARD.test(heading);
}

/** A line's words by column, parted as the header's are: by commas, by wide gaps, or else by spaces. */
function columnsOf({ words }: Line, header: Line): Word[][] {
  const byCell = header.text.includes(",");
  const byGap = header.words.some((word, at) => areApart(header.words[at - 1], word));
  const columns: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const isNext = at === 0 || !byGap || areApart(words[at - 1], word);
    const count = byCell ? word.cell + 1 : columns.length + Number(isNext);
    while (columns.length < count) columns.push([]);
    columns.at(-1)?.push(word);
  }
  return columns;
}
