// A hand on each of two lines, after a label with no colon.
import type { Rank } from "../../../cards/cartaBaralho.js";
import { type HandLabels, isNumberedName, namesBothSides } from "../labels.js";
import { joined, type Line } from "../lines.js";
import { areNames, beginAlike, wordHidingCard } from "../names.js";
import { doubtAbout, type Fault } from "../refusal.js";
import { couldBeSlip } from "../spelling.js";
import { isBare, isSuited, type Word } from "../words.js";
import type { Layout } from "./layout.js";

/** A line, cut where its label ends. */
interface Row {
  readonly line: Line;
  readonly name: readonly Word[];
  readonly hand: readonly Word[];
}

/** As a spreadsheet saves them: the label is the whole first cell, as in `Grupo 2;7S;10H`. */
export function readSpreadsheetRows(lines: readonly Line[]): Layout | undefined {
  const rows = lines.map((line) => cut(line, firstCellOf(line).length));
  const isLabel = ({ name, hand }: Row) =>
    hand.length > 0 && !name.some(isSuited) && name.slice(1).filter(isBare).length <= 1;
  const layout = rows.every(isLabel) ? layoutOf(rows) : undefined;
  if (!layout) return undefined;

  const endInRanks = rows.filter(({ name }) => name.length > 1 && name.at(-1)?.card);
  if (endInRanks.length < 2) return { ...layout, isCertain: endInRanks.every(hasNumberedName) };
  return layout.hands.flat().some(isBare) && areTypedLists(rows) ? undefined : layout;
}

/** `Ana 7,K` and `Ana K, 7` are a name and two cards. `Ana K,7` and `Grupo 7, K` may have one. */
function areTypedLists(rows: readonly Row[]): boolean {
  const others = rows.filter((row) => !hasNumberedName(row));
  const endsInInitial = ({ name }: Row) => /^\p{L}$/u.test(name.at(-1)?.text ?? "");
  const isSpaced = rows.some(({ line }) => line.text.includes(", "));
  return !others.every(endsInInitial) || (isSpaced && others.length === rows.length);
}

function hasNumberedName({ name }: Row): boolean {
  const [noun, number] = name.slice(-2);
  return noun !== undefined && number !== undefined && isNumberedName(noun, number);
}

/** As people type them: the label ends where the cards begin, as in `Ana 7C, 10D`. */
export function readTypedRows(lines: readonly Line[]): Layout | undefined {
  const rows = cutAfterNames(lines, 1);
  const layout = layoutOf(rows);
  const faults = [...(layout?.faults ?? []), ...faultsInNames(rows), ...faultsAfterNames(rows)];
  return layout && { ...layout, faults: faults.slice(0, 1) };
}

/** The same where the names begin alike, and so have two words at least. */
export function readNumberedRows(lines: readonly Line[]): Layout | undefined {
  const [upper = [], lower = []] = lines.slice(0, 2).map(firstCellOf);
  const [[noun, one], [, other]] = [upper, lower];
  if (!noun || !one || !other || !beginAlike(upper, lower)) return undefined;
  if (isSuited(one) || isSuited(other)) return undefined;
  const layout = layoutOf(cutAfterNames(lines, 2));
  const isPair = /^(01|12|ab)$/i.test([one.text, other.text].sort().join(""));
  const areUsual = isNumberedName(noun, one) && isNumberedName(noun, other);
  const isCertain = isPair || areUsual || !one.card || !layout?.hands.flat().some(isBare);
  return layout && { ...layout, isCertain, faults: isCertain ? layout.faults : doubtAbout(one) };
}

/** A name has at least so many words, and goes on up to the first card, or what may be a slip of one. */
function cutAfterNames(lines: readonly Line[], fewest: number): Row[] {
  const rows = lines.map((line) => {
    const words = firstCellOf(line).slice(fewest);
    const end = words.findIndex(({ card }) => card);
    const beforeCards = end < 0 ? words : words.slice(0, end);
    return cut(line, fewest + beforeCards.findLastIndex((word) => !couldBeSlip(word)) + 1);
  });
  return rows.map((row) => withSideInName(row, rows));
}

/** Before bare ranks, the end of `Ana reis` may be a misspelt rank, unless both names end alike. */
function faultsInNames(rows: readonly Row[]): Fault[] {
  const lastWords = new Set(rows.map(({ name }) => name.at(-1)?.text));
  if (lastWords.size === 1 || !rows.some(({ hand }) => hand.some(isBare))) return [];
  return rows
    .flatMap(({ name }) => name.slice(1).slice(-1))
    .filter(({ text }) => /^\p{Ll}{2,}$/u.test(text))
    .map((at) => ({ problem: "unknown-word", at, excuse: "slip" }));
}

/** The first card may be the name's last word: after `Grupo`, or where it is written unlike the rest. */
function faultsAfterNames(rows: readonly Row[]): Fault[] {
  const others = rows.flatMap(({ hand }) => hand.slice(1));
  return rows.flatMap(({ name, hand: [first, next] }): Fault[] => {
    const noun = name.at(-1);
    if (!noun || !first || !next || first.cell !== noun.cell) return [];
    if (/^[ab]$/i.test(noun.text)) return [];
    if (isBare(first) && others.every(isSuited)) return [{ problem: "label-or-card", at: first }];
    // `Ana tem as 7C 10D`.
    const isArticle = /^as?$/.test(first.text) && others.some(({ text }) => /[A-Z]$/.test(text));
    return isArticle || isNumberedName(noun, first) || couldBeInitial(first, others)
      ? doubtAbout(first)
      : [];
  });
}

/** `R` could, among cards that write the king as `K`, or any face card as a number or a word. */
function couldBeInitial({ text, card }: Word, others: readonly Word[]): boolean {
  const cards = others.flatMap((word) => word.card ?? []);
  if (!card || !/^\p{L}$/u.test(text) || cards.some(({ rankName }) => rankName === card.rankName))
    return false;
  const isFace = (rank: Rank) => /^[JQK]$/.test(rank);
  return cards.some(
    ({ rank, rankName }) =>
      rank === card.rank || (isFace(card.rank) && isFace(rank) && rankName.length > 1),
  );
}

function layoutOf(rows: readonly Row[]): (Layout & { faults: Fault[] }) | undefined {
  const [upper, lower] = rows;
  if (!upper || !lower || rows.length > 2 || upper.line.label || lower.line.label) return undefined;
  const hands = [upper.hand, lower.hand] as const;
  const labels: HandLabels = [
    joined(upper.name, upper.line.number),
    joined(lower.name, lower.line.number),
  ];
  const [names, cards] = [[upper.name, lower.name], hands.flat()];
  if (!namesBothSides(labels) && !areNames(names, cards)) return undefined;
  const at = wordHidingCard(names, cards);
  return { hands, labels, faults: at ? [{ problem: "unknown-word", at }] : [] };
}

/** The `A` is no ace in `Cartas de A 7 K`, if the other name is `Cartas de B`. */
function withSideInName(row: Row, rows: readonly Row[]): Row {
  const size = row.name.length + 1;
  const endsInB = rows.some(({ name }) => name.length === size && name.at(-1)?.text === "B");
  const isSide = size > 1 && endsInB && firstCellOf(row.line)[size - 1]?.text === "A";
  return isSide ? cut(row.line, size) : row;
}

function cut(line: Line, size: number): Row {
  return { line, name: line.words.slice(0, size), hand: line.words.slice(size) };
}

function firstCellOf({ words }: Line): Word[] {
  return words.filter(({ cell }) => cell === words[0]?.cell);
}
