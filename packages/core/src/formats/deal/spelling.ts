// What one word is by its letters alone: a card, a card with a slip in it, or neither.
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
const FACE_RANKS = ["valete", "dama", "rainha", "rei", "jack", "queen", "king", "ace"];
const SUITS = ["paus", "ouros", "copas", "espadas", "clubs", "diamonds", "hearts", "spades"];

/** A code with one key wrong: `Z`, `KX`, `ZH`, `H7`, `10HH`, `107`. A lone `A` or `B` names a side. */
const MISTYPED_CODE = /^(?:[c-z]|[ajqktvdr]\w|\w[cdhspoe]|[a-z]\d\d?|\d\w?[a-z]\w?|[\dajqk]{3})$/i;

/** The same in capitals alone, since `Sá` and `Ada` are names: `SK`, `KSS`. */
const MISTYPED_FACE = /^(?:[CDHS][AJQK]|[AJQK][CDHS][CDHS])$/;

const JOKER = /^(?:joker|c[ou]ringa)$/i;

/** Cards with no space between them, or with a wrong mark: `7.K`, `7C8C`. */
const JOINED_RANKS = /^(?:(?:10|[2-9AJQK])[./-])+(?:10|[2-9AJQK])$/;
const JOINED_CODES = /^(?:(?:10|[2-9AJQK])[CDHSPOE]|(?:10|[2-9])[cdhspoe]){2,}$/;

/** Ranks run together that spell no name and no number: `AKT3`, `AKQJ`. */
const RUN_OF_RANKS = /^(?=.*[Q\d])(?=.*[A-Z])(?:10|[2-9TJQKA]){3,}$/;

/** A card's words with no space between them, in either order: `ACE_OF_SPADES`, `Copas10`. */
const [ANY_RANK, ANY_SUIT] = [RANK_NAMES, SUIT_WORDS].map((names) => [...names.keys()].join("|"));
const JOINED_WORDS = new RegExp(
  `^(?:(?:${ANY_RANK})(?:${LINKING_WORDS.join("|")})?(?:${ANY_SUIT})|(?:${ANY_SUIT})(?:${ANY_RANK}))$`,
);

/** A name as the tables hold it. A full stop after it does not matter. */
export function plain(text: string): string {
  return fold(text).replace(/\.$/, "");
}

export function cardNamed(text: string): NamedCard | undefined {
  const name = plain(text);
  // `AS` is the ace of spades, and `Ás` is any ace.
  const isBare = RANK_NAMES.has(name) && !/^as/i.test(text);
  // A suit's letter has no accent: `Jô` and `Rê` are people.
  const isCode = !isBare && !/\p{M}$/u.test(text.normalize("NFD"));
  const [, beforeLetter, letter, beforeSymbol, symbol] = (isCode && CODE.exec(name)) || [];
  const rankName = beforeLetter ?? beforeSymbol ?? name;
  const rank = RANK_NAMES.get(rankName);
  return rank && { rank, rankName, suitName: letter ?? symbol };
}

/** The whole number that it is, or NaN. */
export function numberOf(word: Written | undefined): number {
  return /^\d{1,2}\.?$/.test(word?.text ?? "") ? Number(word?.text) : Number.NaN;
}

/** Whether it is a card whose suit symbol did not survive being saved: `7?`. */
export function hasLostSymbol({ text }: Written): boolean {
  return RANK_NAMES.has(/^([^?\uFFFD]+)[?\uFFFD]+$/.exec(plain(text))?.[1] ?? "");
}

/** Whether it is no card, but can only be meant as one: `7X`, `♠7`, `(KS)`, `7 de Cpas`. */
export function isSurelySlip(word: Written): boolean {
  const { text } = word;
  if (/^\d{1,2}(?:\w|\.0)?$|[ ,]/.test(text) || ANY_SYMBOL.test(text) || hasLostSymbol(word))
    return true;
  const unmarked = text.replace(/[^\p{L}\p{N}°]/gu, "");
  if (JOINED_CODES.test(unmarked) || RUN_OF_RANKS.test(unmarked)) return true;
  const isMarkedCard = unmarked !== text && cardNamed(unmarked)?.suitName !== undefined;
  return isMarkedCard || isCardInOneWord(text, unmarked);
}

/** Only a mark, a digit or a capital shows where the words meet, since `Douro` is no `d` and `ouro`. */
function isCardInOneWord(text: string, unmarked: string): boolean {
  return !/^\p{L}\p{Ll}*$/u.test(text) && JOINED_WORDS.test(fold(unmarked));
}

/** Whether it is a code with the suit first, as `SA` and `H10` are. */
export function hasSuitFirst({ text }: Written): boolean {
  return /^[CDHS](?:10|[2-9TJQKA])$/.test(text);
}

/** Whether a word that is no card may be meant as one. It may also be a name, as `PC` and `Rui` are. */
export function couldBeSlip(word: Written): boolean {
  return (
    isSurelySlip(word) ||
    isNearlyRank(word) ||
    isNearlySuit(word) ||
    [MISTYPED_CODE, MISTYPED_FACE, JOINED_RANKS, JOKER].some((shape) => shape.test(word.text))
  );
}

/** Whether it is a face card's name or nearly, as `Dma` is. A plural is an ordinary word. */
export function isNearlyRank({ text }: Written): boolean {
  const typed = plain(text);
  return FACE_RANKS.some((rank) => typed !== `${rank}s` && isNearly(typed, rank));
}

export function isNearlySuit({ text }: Written): boolean {
  return SUITS.some((suit) => isNearly(plain(text), suit));
}

/** Whether a name was typed with at most one letter missing, added, changed or out of place. */
function isNearly(typed: string, name: string): boolean {
  const at = [...name].findIndex((letter, index) => letter !== typed[index]);
  if (at < 0) return typed.length <= name.length + 1;
  const [mine, right] = [typed.slice(at), name.slice(at)];
  const swapped = `${right[1]}${right[0]}${right.slice(2)}`;
  return (
    [right.slice(1), swapped].includes(mine) || [right, right.slice(1)].includes(mine.slice(1))
  );
}
