import type { InvalidInputError } from "../../errors.js";
import { dealError, notACard } from "./dealError.js";
import {
  bySides,
  collectWords,
  type IsCard,
  isNumber,
  isPlainWord,
  type Reading,
  readRows,
  readShapes,
} from "./shapes.js";
import type { Line, Word } from "./words.js";

/**
 * Reads a file with no labels, and throws unless it has exactly one reading. `last` is its last
 * word.
 */
export function readUnlabelled(lines: readonly Line[], last: Word): Reading {
  const hasSuits = last.rank
    ? Boolean(last.suit)
    : collectWords(lines.slice(-2)).some(({ suit }) => suit);
  const isCard: IsCard = (word) => word?.rank !== undefined && Boolean(word.suit) === hasSuits;
  const readings = readShapes(lines, isCard);
  const [reading, ...others] = readings.filter(
    ({ titles }) => !titles.some((line) => looksLikeHand(line, isCard)),
  );
  if (!reading) throw explainFailure(lines, readings[0]?.titles ?? [], isCard, last);

  const key = (each: Reading) => JSON.stringify(bySides(each));
  if (others.every((other) => key(other) === key(reading))) return reading;
  throw dealError("two-readings", reading.hands[0][0] ?? last);
}

/** A title may not begin or end with a card, or a hand with a typo would be skipped as a title. */
function looksLikeHand({ words }: Line, isCard: IsCard): boolean {
  return (
    isCard(words[0]) || isCard(words.at(-1)) || words.every((word) => word.rank || isNumber(word))
  );
}

function explainFailure(
  lines: readonly Line[],
  titles: readonly Line[],
  isCard: IsCard,
  last: Word,
): InvalidInputError {
  const rows = readRows(lines, isCard);
  const candidates = rows?.names
    ? rows.hands.flat()
    : lines.flatMap((line) => wordsMeantAsCards(line, isCard));
  const typo = candidates.find((word) => !isCard(word));
  if (typo) return notACard(typo);
  if (lines.length === 1 && candidates[0]) return dealError("b-missing", candidates[0]);

  const [first, second] = lines.slice(-2).map(({ words }) => words);
  if (!rows?.names && isPlainWord(first?.[0]) && isPlainWord(second?.[0]) && first?.[0])
    return dealError("label-or-card", first[0]);
  const [title, ...more] = titles.filter((line) => looksLikeHand(line, isCard));
  const card =
    more.length === 0 && title?.words.some(({ rank }) => !rank) && title.words.findLast(isCard);
  if (card) return dealError("cards-in-title", card);
  return last.rank ? dealError("no-shape", (title ?? lines[0])?.words[0] ?? last) : notACard(last);
}

/**
 * The words of a line, unless it looks like a title, a heading or a header. A count is left out.
 */
function wordsMeantAsCards({ cells, words }: Line, isCard: IsCard): readonly Word[] {
  const rest = words.filter(
    (word, at) => !/^[AB]:?$/.test(word.text) && !(at === 0 && isNumber(word)),
  );
  if (words.length === 1) return isPlainWord(words[0]) ? [] : rest;
  const startsWithName = isPlainWord(words[0]) && cells[0]?.length !== 1;
  return !startsWithName && rest.some(isCard) ? rest : [];
}
