import type { InvalidInputError } from "../../errors.js";
import { dealError, notACard } from "./dealError.js";
import { findOrder } from "./names.js";
import { isNumber, type Reading } from "./shapes.js";
import type { Line, Word } from "./words.js";

/** A label, and the words up to the next one. */
interface Section {
  readonly name: Word;
  readonly words: Word[];
}

/** Reads the hands after the last two labels, or returns undefined if there are not two. */
export function readLabelled(lines: readonly Line[]): Reading | undefined {
  const sections = splitSections(lines);
  const [first, second] = sections.slice(-2);
  const withCards = sections.filter(({ words }) => words.some(({ rank }) => rank));
  if (!first || !second || (withCards.length < 2 && !lines.at(-1)?.label)) return undefined;

  const earlier = sections.slice(0, -2).filter(isMeantAsHand);
  for (const { name, words } of [...earlier, first, second]) {
    const typo = words.find(({ rank }) => !rank);
    if (typo) throw notACard(typo);
    if (words.length === 0) throw dealError("no-cards", name);
  }
  const above = lines.filter(({ words }) => (words[0]?.line ?? 0) < first.name.line);
  const third = earlier[0]?.name ?? above.find(({ words }) => areCards(words))?.words[0];
  if (third) throw dealError("third-hand", third);
  if (first.name.text === second.name.text) throw dealError("same-label", second.name);
  return {
    hands: [first.words, second.words],
    names: [first.name.text, second.name.text],
    titles: above,
  };
}

/** Says what is wrong with a file in which only one hand has a label, if it is such a file. */
export function explainOneLabel(lines: readonly Line[]): InvalidInputError | undefined {
  const hand = splitSections(lines).findLast(({ words }) => words[0]?.rank);
  if (!hand) return undefined;
  const { name, words } = hand;
  const label = words.find(({ text, line }) => line === name.line && /[:=]|->/.test(text));
  if (label) return dealError("one-line", label);
  const named = lines.find(
    (line) => !line.label && /^\p{L}+$/u.test(line.words[0]?.text ?? "") && isNameAndHand(line),
  );
  if (named?.words[0]) return dealError("no-colon", named.words[0]);
  // A label with only numbers after it may be a title, such as "Round: 1".
  if (words[0]?.line !== name.line || (isNumber(words[0]) && lines.length > 1)) return undefined;
  const typo = words.find(({ rank }) => !rank);
  if (typo) return notACard(typo);
  return dealError(findOrder([name.text, "A"]) === "swapped" ? "a-missing" : "b-missing", name);
}

function splitSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  for (const { label, words } of lines) {
    if (label) sections.push({ name: label.name, words: [] });
    for (const word of label?.words ?? words) sections.at(-1)?.words.push(word);
  }
  return sections;
}

/** Tells a hand, even one with a typo, from a title such as "Date: 12 10 2024". */
function isMeantAsHand({ words }: Section): boolean {
  const cards = words.filter(({ rank }) => rank);
  const isMostlyCards = cards.length * 2 > words.length && !cards.every(isNumber);
  return areCards(words) || isMostlyCards || words[0]?.suit !== undefined;
}

/** `A` is a rank too, so it is a name only before cards that have suits. */
function isNameAndHand({ words: [name, ...hand] }: Line): boolean {
  return areCards(hand) && (!name?.rank || (name.text === "A" && hand[0]?.suit !== undefined));
}

function areCards(words: readonly Word[]): boolean {
  return words.length > 0 && words.every(({ rank }) => rank);
}
