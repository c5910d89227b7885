import { isSameLabel, isSideNoun, namesBothSides } from "../labels.js";
import { joined, type Line } from "../lines.js";
import type { Fault } from "../refusal.js";
import {
  areNames,
  isBare,
  isMeantAsCard,
  isNearlyRank,
  isSuited,
  numberOf,
  type Word,
  type Written,
} from "../words.js";
import type { Layout } from "./layout.js";

/** A row in three parts. */
interface Row {
  readonly line: Line;
  /** The words that can only be its label. */
  readonly name: readonly [Word, ...Word[]];
  /** A rank or a number just after them, as in `Grupo 2` and `Ana K`: the label's, or the hand's. */
  readonly between: Word | undefined;
  /** The words that can only be its hand. */
  readonly cards: readonly Word[];
}

/** A hand on each of two lines, after a label with no colon: a name, or a spreadsheet's first cell. */
export function readNamedRows(lines: readonly Line[]): Layout | undefined {
  if (lines.length !== 2) return undefined;
  const [upper, lower] = lines.map(rowOf);
  if (!upper || !lower) return undefined;
  const names = [upper.name[0], lower.name[0]] as const;
  const haveSuits = [...upper.cards, ...lower.cards].some(isSuited);
  if (!namesBothSides(names) && !areNames(names, haveSuits)) return undefined;
  const [first, second] = [divide(upper, lower), divide(lower, upper)];
  return {
    hands: [first.hand, second.hand],
    labels: [first.label, second.label],
    faults: [...first.faults, ...second.faults],
  };
}

function rowOf(line: Line): Row | undefined {
  const [first, ...words] = line.words;
  if (line.label || !first) return undefined;
  // A name has several words only where something marks its end: a cell's edge, or a card's suit.
  const end = words.findIndex((word) => word.cell !== first.cell || isSuited(word));
  const lead = words.slice(0, end < 0 ? Number(isSideNoun(first)) : end);
  const size = lead.findLastIndex((word) => !isMeantAsCard(word) && !isNearlyRank(word)) + 1;
  const more = lead.slice(0, size).filter(isBare).length > 1 ? [] : lead.slice(0, size);
  const [next, ...cards] = words.slice(more.length);
  const isBetween = next?.cell === first.cell && (isBare(next) || numberOf(next) >= 0);
  return {
    line,
    name: [first, ...more],
    between: isBetween ? next : undefined,
    cards: isBetween ? cards : words.slice(more.length),
  };
}

function divide(row: Row, other: Row): { label: Written; hand: readonly Word[]; faults: Fault[] } {
  const { line, name, between, cards } = row;
  const role = between && roleOf(between, row, other);
  if (!between || role === "card")
    return {
      label: joined(name, line.number),
      hand: between ? [between, ...cards] : cards,
      faults: [],
    };
  const faults: Fault[] = role ? [] : [{ problem: "label-or-card", at: between, weight: 0.5 }];
  return { label: joined([...name, between], line.number), hand: cards, faults };
}

/** `2` is a card in `Ana 2 7 K`, and none in `Grupo 2;7S;10H`. Undefined where nothing says which. */
function roleOf(word: Word, row: Row, other: Row): "label" | "card" | undefined {
  const [next] = row.cards;
  if (!next || /^[ab]$/i.test(joined(row.name, 0).text)) return "card";
  const standsOut = ![...row.cards, ...other.cards].some(isBare);
  const otherWord = other.name[1] ?? other.between;
  const isPair = /^(12|01|ab)$/i.test([word.text, otherWord?.text].sort().join(""));
  if (isSameLabel(row.name[0], other.name[0]) && (isPair || standsOut)) return "label";
  if (/^\p{L}\.$/u.test(word.text)) return "label";

  const endsCell = next.cell !== word.cell;
  const doesOtherFillCell = other.cards[0]?.cell !== other.name[0].cell;
  if (endsCell && doesOtherFillCell) {
    if (standsOut || !word.card) return "label";
    // Under `Ana,9,K`, `Grupo 2,7` has a label, and `Bia 2,7` may only lack a comma.
    if (!other.between) return row.name.some(isSideNoun) ? "label" : undefined;
  }

  const isSpreadsheet = endsCell && !row.line.text.includes(", ") && !areTypedLists(row, other);
  const couldNameSide =
    row.name.length === 1 && isSideNoun(row.name[0]) && /^[12a]$/i.test(word.text);
  return standsOut || isSpreadsheet || couldNameSide ? undefined : "card";
}

/** As `Ana 7,10,K` over `Bia J,2`. Two letters there could be initials, and a number could be a group's. */
function areTypedLists(one: Row, other: Row): boolean {
  const rows = [one, other];
  return (
    !isSameLabel(one.name[0], other.name[0]) &&
    rows.every(({ name, between }) => between?.card && !name.some(isSideNoun)) &&
    rows.some(({ between }) => numberOf(between) > 1)
  );
}
