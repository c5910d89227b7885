import { SUIT_LETTERS, SUIT_SYMBOLS, SUIT_WORDS } from "../../cards/cardNames.js";
import { type CardCode, SUITS, type Suit } from "../../cards/cartaBaralho.js";
import { checkPartedSuits } from "./partedSuits.js";
import { refusal } from "./refusal.js";
import type { NamedCard } from "./spelling.js";
import { inReadingOrder, isCode, type Word } from "./words.js";

type CardWord = Word & { readonly card: NamedCard };

/** The card that each word stands for. Bare ranks get the suits that are left, in reading order. */
export function cardsOf(words: readonly Word[]): Map<Word, CardCode> {
  const written = words
    .filter((word): word is CardWord => word.card !== undefined)
    .sort(inReadingOrder);
  checkNumberedAces(written);
  checkPartedSuits(written);
  const suits = new Map([...SUIT_WORDS, ...SUIT_SYMBOLS, ...suitLettersOf(written)]);
  const cards = new Map<Word, CardCode>();
  const dealt = new Set<CardCode>();
  const deal = (word: Word, card: CardCode) => cards.set(word, card) && dealt.add(card);

  for (const word of written) {
    const suit = suits.get(word.card.suitName ?? "");
    if (!suit) continue;
    const card: CardCode = `${word.card.rank}${suit}`;
    if (dealt.has(card)) throw refusal({ problem: "dealt-twice", at: word });
    deal(word, card);
  }
  for (const word of written.filter((each) => !cards.has(each))) {
    const suit = SUITS.find((candidate) => !dealt.has(`${word.card.rank}${candidate}`));
    if (!suit) throw refusal({ problem: "fifth-of-a-rank", at: word });
    deal(word, `${word.card.rank}${suit}`);
  }
  return cards;
}

function checkNumberedAces(written: readonly CardWord[]): void {
  const clash = laterOf(
    written,
    ...["1", "14"].map((name) => (card: NamedCard) => card.rankName === name),
  );
  if (clash) throw refusal({ problem: "two-aces", at: clash });
  // Where no other rank is a number above 10, `1D`, or `1` beside `A`, is more likely half of a ten.
  if (written.some(({ card }) => /^1[123]$/.test(card.rankName))) return;
  const isAceSpelt = written.some(({ card }) => card.rank === "A" && card.rankName !== "1");
  const slip = written.find((word) => word.card.rankName === "1" && (isAceSpelt || isCode(word)));
  if (slip) throw refusal({ problem: "unknown-word", at: slip });
}

/** English, unless a letter that only Portuguese has says otherwise. */
function suitLettersOf(written: readonly CardWord[]): ReadonlyMap<string, Suit> {
  const isEnglish = ({ suitName = "" }: NamedCard) => /^[dhs]$/.test(suitName);
  const isPortuguese = ({ suitName = "" }: NamedCard) => /^[poe]$/.test(suitName);
  const clash = laterOf(written, isEnglish, isPortuguese);
  if (clash) throw refusal({ problem: "mixed-suits", at: clash });
  return SUIT_LETTERS[written.some(({ card }) => isPortuguese(card)) ? "portuguese" : "english"];
}

/** Where every one of some ways of writing is used, the word with which the last comes in. */
function laterOf(
  written: readonly CardWord[],
  ...ways: readonly ((card: NamedCard) => boolean)[]
): Word | undefined {
  const firsts = ways.map((isUsed) => written.findIndex(({ card }) => isUsed(card)));
  return firsts.includes(-1) ? undefined : written[Math.max(...firsts)];
}
