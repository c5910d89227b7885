import {
  fold,
  LINKING_WORDS,
  RANK_NAMES,
  SUIT_SYMBOLS,
  SUIT_WORDS,
} from "../../cards/cardNames.js";
import type { Rank } from "../../cards/cartaBaralho.js";

/** Something written in a deal file, and the line that it is on. */
export interface Written {
  readonly text: string;
  readonly line: number;
}

/** A word of a deal file. The words that name one card, such as `Ás de Copas`, are one. */
export interface Word extends Written {
  /** Which of the line's cells it is in, from 0. */
  readonly cell: number;
  /** How far it is from the margin. */
  readonly column: number;
  /** The card that it names, if it names one. */
  readonly card: NamedCard | undefined;
}

export interface NamedCard {
  readonly rank: Rank;
  /** The rank as it was written, folded. */
  readonly rankName: string;
  /** The suit's letter, symbol or name, folded. A bare rank has none. */
  readonly suitName: string | undefined;
}

const SYMBOLS = [...SUIT_SYMBOLS.keys()].join("");
const CODE = new RegExp(`^(?:(\\d+|as|.)([cdhspoe])|(.+)([${SYMBOLS}]))$`);
const ANY_SYMBOL = new RegExp(`[${SYMBOLS}]`);
const LIKE_A_CARD = /^(de|do|as|ao|to|te|re|\do)$/i;
const FACE_RANKS = ["valete", "dama", "rainha", "rei", "jack", "queen", "king", "ace"];

/** The words of a line in which commas part the cells. */
export function wordsOf(text: string, line: number): Word[] {
  const words: Word[] = [];
  let cell = 0;
  for (const { 0: found, index: column } of text.matchAll(/,|[^\s,]+/g)) {
    if (found === ",") cell++;
    else if (found !== ".") add(words, { text: found, line, cell, column, card: cardNamed(found) });
  }
  return words.map((word, at) =>
    isInSentence(word, words, at) ? { ...word, card: undefined } : word,
  );
}

/** `de` is the queen of espadas and `2o` the two of ouros, but not in `Jogo de guerra` or `2o exemplo`. */
function isInSentence({ text, cell }: Word, words: readonly Word[], at: number): boolean {
  if (!LIKE_A_CARD.test(text)) return false;
  const [before, after] = [words[at - 1], words[at + 1]].map((word) =>
    word?.cell === cell ? word : undefined,
  );
  const isOrdinary = (word: Word | undefined) =>
    word && !isMeantAsCard(word) && !isNearlyRank(word);
  const isLink = (word: Word | undefined) => /^d[eo]$/.test(word?.text ?? "");
  // `Exemplo de 3 cartas`, `Jogo do As`.
  if (isLink(words[at]) && isOrdinary(before))
    return after !== undefined && (isBare(after) || after.text === "As" || !after.card);
  return Boolean(isOrdinary(after)) || (text === "As" && isLink(before));
}

/** A suit's name joins the rank before it. */
function add(words: Word[], word: Word): void {
  const suitName = plain(word.text);
  const size = LINKING_WORDS.includes(plain(words.at(-1)?.text ?? "")) ? 2 : 1;
  const first = words.at(-size);
  const rank = first?.cell === word.cell && RANK_NAMES.get(plain(first.text));
  if (!rank || !SUIT_WORDS.has(suitName)) {
    words.push(word);
    return;
  }
  const text = [...words.splice(-size), word].map((part) => part.text).join(" ");
  words.push({ ...first, text, card: { rank, rankName: plain(first.text), suitName } });
}

function cardNamed(text: string): NamedCard | undefined {
  const name = plain(text);
  // `AS` is the ace of spades, and `Ás` is any ace.
  const isBare = RANK_NAMES.has(name) && !/^as/i.test(text);
  const [, beforeLetter, letter, beforeSymbol, symbol] = (!isBare && CODE.exec(name)) || [];
  const rankName = beforeLetter ?? beforeSymbol ?? name;
  const rank = RANK_NAMES.get(rankName);
  return rank && { rank, rankName, suitName: letter ?? symbol };
}

function plain(text: string): string {
  return fold(text).replace(/\.$/, "");
}

/** Whether it is a card with its suit. Unlike `2` or `A`, that is no ordinary word or number. */
export function isSuited({ card }: Word): boolean {
  return card?.suitName !== undefined;
}

/** Whether it is a rank alone. */
export function isBare({ card }: Word): boolean {
  return card !== undefined && card.suitName === undefined;
}

/** Whether it is a rank's name alone, such as `Rei`, which may also be an ordinary word or a name. */
export function isRankInWords(word: Word): boolean {
  return isBare(word) && word.text.length > 2;
}

/** Whether it is a card whose suit symbol did not survive being saved: `7?`. */
export function hasLostSymbol({ text }: Written): boolean {
  return RANK_NAMES.has(/^([^?\uFFFD]+)[?\uFFFD]+$/.exec(plain(text))?.[1] ?? "");
}

/** Whether it is a card, or a slip such as `7X`, `♠7` or `(KS)` that must never pass for a name. */
export function isMeantAsCard(word: Word): boolean {
  const { text, card } = word;
  if (card || /^\d{1,2}\w?$/.test(text) || ANY_SYMBOL.test(text) || hasLostSymbol(word))
    return true;
  return cardNamed(text.replace(/[^\p{L}\p{N}°]/gu, ""))?.suitName !== undefined;
}

/** Beside cards that have suits, `Jack` can be somebody. Beside bare ranks, `Dma` and `Rie` are slips. */
export function areNames(words: readonly Word[], haveCardsSuits: boolean): boolean {
  if (!haveCardsSuits) return !words.some(isMeantAsCard) && !words.every(isNearlyRank);
  const couldBeName = (word: Word) => !isMeantAsCard(word) || isRankInWords(word);
  return words.some(({ card }) => !card) && words.every(couldBeName);
}

/** Whether it is one letter away from a face card's name, as `Dma` is. So is the name `Rui`. */
export function isNearlyRank({ text }: Written): boolean {
  const typed = plain(text);
  return FACE_RANKS.some((rank) => {
    const at = [...rank].findIndex((letter, index) => letter !== typed[index]);
    if (at < 0) return typed.length <= rank.length + 1;
    const [mine, right] = [typed.slice(at), rank.slice(at)];
    const swapped = `${right[1]}${right[0]}${right.slice(2)}`;
    return (
      [right.slice(1), swapped].includes(mine) || [right, right.slice(1)].includes(mine.slice(1))
    );
  });
}

/** The whole number that it is, or NaN. */
export function numberOf(word: Written | undefined): number {
  return /^\d{1,2}\.?$/.test(word?.text ?? "") ? Number(word?.text) : Number.NaN;
}
