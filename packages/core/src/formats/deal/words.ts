// The words of a line, and what each one is beside its neighbours.
import { isClassName } from "./labels.js";
import { phraseAtEndOf } from "./phrases.js";
import {
  cardNamed,
  couldBeSlip,
  isSurelySlip,
  type NamedCard,
  numberOf,
  type Written,
} from "./spelling.js";

/** A word of a deal file. The words that name one card, such as `Ás de Copas`, are one. */
export interface Word extends Written {
  /** Which of the line's cells it is in, from 0. */
  readonly cell: number;
  /** How far it is from the margin. */
  readonly column: number;
  /** The card that it names, if it names one. */
  readonly card: NamedCard | undefined;
  /** What to blame in its place: `Cpas` for `7 de Cpas`, and `5 cards` for that `5`. */
  readonly wrongPart?: Written;
}

/** A pair such as `(7, 1)` is one word, since its second number may stand for a suit. */
const COMMA_OR_WORD = /,|\(\w\w?, ?\w\w?\)|[^\s,]+/g;

const LIKE_A_CARD = /^(de|do|as|ao|to|te|re|vs|\do)$/i;

/** The words of a line in which commas part the cells. */
export function wordsOf(text: string, line: number): Word[] {
  const words: Word[] = [];
  let cell = 0;
  for (const { 0: found, index: column } of text.matchAll(COMMA_OR_WORD)) {
    if (found === ",") cell++;
    else if (found !== ".") {
      words.push({ text: found, line, cell, column, card: cardNamed(found) });
      joinPhrase(words);
    }
  }
  if (isLastLinked(words)) words.splice(-2, 1);
  return words.map((word, at) => {
    const [before, after] = [words[at - 1], words[at + 1]].map((other) =>
      other?.cell === word.cell ? other : undefined,
    );
    if (after && isCountOfCards(word, after)) {
      const wrongPart = { text: `${word.text} ${after.text}`, line };
      return { ...word, card: undefined, wrongPart };
    }
    const isText =
      word.card && (isInSentence(word, before, after) || isInName(word, before, after));
    return isText ? { ...word, card: undefined } : word;
  });
}

/** Whether a list ends as `7, 10 e K` does. */
function isLastLinked(words: readonly Word[]): boolean {
  const [before, link, last] = words.slice(-3);
  const isList = words.length > 3 || [before, last].some((word) => word && isSuited(word));
  return Boolean(isList && before?.card && last?.card && /^(e|and)$/.test(link?.text ?? ""));
}

/** Makes one word of the last two or three, if they name a card or would but for one of them. */
function joinPhrase(words: Word[]): void {
  const last = words.slice(-3).filter(({ cell }) => cell === words.at(-1)?.cell);
  const { size = 0, ...meaning } = phraseAtEndOf(last) ?? {};
  const parts = words.splice(words.length - size);
  const text = parts.map((part) => part.text).join(" ");
  if (parts[0]) words.push({ ...parts[0], text, ...meaning });
}

function isCountOfCards(word: Word, after: Word): boolean {
  return numberOf(word) > 0 && /^(cartas?|cards?)$/i.test(after.text);
}

/** `de` is the queen of espadas and `2o` the two of ouros, but not in `Jogo de guerra` or `2o exemplo`. */
function isInSentence(word: Word, before: Word | undefined, after: Word | undefined): boolean {
  // `a dama de paus`, `a king`.
  if (word.text === "a") return after?.card !== undefined && /\p{L}{3}/u.test(after.text);
  if (!LIKE_A_CARD.test(word.text)) return false;
  const isLink = (other: Word | undefined) => /^d[eo]$/.test(other?.text ?? "");
  // `7 de`, with its suit left out.
  if (isLink(word) && before && isBare(before)) return true;
  // `Exemplo de 3 cartas`, `Jogo do As`.
  if (isLink(word) && isOrdinary(before))
    return after !== undefined && (isBare(after) || after.text === "As" || !after.card);
  if (isLink(before)) return word.text === "As" || isOrdinary(after);
  // In `7C AS fim`, the ace is right.
  return isOrdinary(after) && (isLink(word) || !before || !isSuited(before));
}

/** The second word is no card in `Ana R.`, `Jogador A (Ana)` or `Turma 3C`. */
function isInName(word: Word, before: Word | undefined, after: Word | undefined): boolean {
  if (!before || before.card) return false;
  const isBeforeName = word.text === "A" && after?.text.startsWith("(");
  return /^\p{L}\.$/u.test(word.text) || isBeforeName || isClassName(before, word);
}

/** Whether more than one space parts a word from the one before it. */
export function areApart(before: Word | undefined, word: Word): boolean {
  if (!before) return false;
  return word.cell > before.cell || word.column > before.column + before.text.length + 1;
}

export function inReadingOrder(one: Word, other: Word): number {
  return one.line - other.line || one.column - other.column;
}

/** Whether it is a word of ordinary text, and like no card. */
export function isOrdinary(word: Word | undefined): boolean {
  return word !== undefined && !word.card && !couldBeSlip(word);
}

/** Whether it is a card with its suit. Unlike `2` or `A`, that is no ordinary word or number. */
export function isSuited({ card }: Word): boolean {
  return card?.suitName !== undefined;
}

/** Whether its suit is a letter or a symbol, as in `7C` and `7♣`. */
export function isCode({ card }: Word): boolean {
  return card?.suitName?.length === 1;
}

/** Whether it is a rank alone. */
export function isBare({ card }: Word): boolean {
  return card !== undefined && card.suitName === undefined;
}

/** Whether it is a rank's name alone, such as `Rei`, which may also be an ordinary word or a name. */
export function isRankInWords(word: Word): boolean {
  return isBare(word) && word.text.length > 2;
}

/** Whether it is a card, or a slip that must never pass for a name. */
export function isMeantAsCard(word: Word): boolean {
  return word.card !== undefined || isSurelySlip(word);
}
