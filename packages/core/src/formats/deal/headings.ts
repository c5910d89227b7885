// A header over two rows, such as `Nome;Turma;Cartas`, which says what each of their columns holds.
import { isNounOfName } from "./labels.js";
import type { Layout } from "./layouts/layout.js";
import { joined, type Line } from "./lines.js";
import type { Fault } from "./refusal.js";
import { numberOf, plain } from "./spelling.js";
import { areApart, isSuited, type Word } from "./words.js";

const OVER_A_HAND = /^(?:cartas|cards|mao|hand|deck|baralho|monte|pilha|pile)(?: \(.*)?$/;
const OVER_A_CARD =
  /^(?:(?:\S+ )?(?:carta|card)[ _]?\d*|c?\d+°?|topo?|meio|middle|fundo|bottom)(?: \(.*)?$/;

/** Whether the line numbers the cards below it, as `Nome;1;2;3` does, and is no hand itself. */
export function numbersColumns({ label, words }: Line, { hands }: Layout): boolean {
  const corner = words.find(({ cell }) => cell === 0);
  const numbers = words.filter(({ cell }) => cell > 0);
  const start = numberOf(numbers[0]);
  const countsUp = start <= 1 && numbers.every((word, at) => numberOf(word) === start + at);
  const isOverNames = !corner || isNounOfName(corner.text) || hands.flat().every(isSuited);
  return !label && numbers.length > 1 && countsUp && isOverNames && !words.some(isSuited);
}

/** The first card that a layout takes from a column which the header gives to something else. */
export function faultsUnder(
  header: Line | undefined,
  rows: readonly Line[],
  { hands }: Layout,
): Fault[] {
  if (!header || rows.length !== 2 || [header, ...rows].some(({ label }) => label)) return [];
  const headings = headingsIn(header);
  // In `Nome;Cartas;Mão`, only the last holds the cards. The other may count them.
  const last = headings.findLastIndex(isOverCards);
  const isForCards = (index: number) =>
    !headings[index] || index === last || OVER_A_CARD.test(headings[index]);
  const dealt = new Set(hands.flat());
  const at = rows
    .flatMap((row) => columnsOf(row, header).filter((_, index) => !isForCards(index)))
    .flatMap((words) => (words.length === 1 ? words : []))
    .find((word) => dealt.has(word));
  return at ? [{ problem: "other-heading", at }] : [];
}

/** None, if the line is rather a title. */
function headingsIn(line: Line): string[] {
  const written = columnsOf(line, line).map((words) => joined(words, line.number).text);
  const headings = written.map(plain);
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
