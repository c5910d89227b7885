import { type CardCode, type Rank, SUITS, type Suit } from "../../cards/cartaBaralho.js";
import { refusal, type Word } from "./refusal.js";

const RANK = "(10|[2-9AJQKTVDR]|[ÁA]S(?=.)|ÁS)";
const CARD = new RegExp(`^${RANK}([CDHSPOE♣♦♥♠])?$`);
const LOST_SYMBOL = new RegExp(`^${RANK}[?\uFFFD]+$`);

const RANK_ALIASES: Record<string, Rank> = { T: "10", V: "J", D: "Q", R: "K", ÁS: "A", AS: "A" };
const SUIT_ALIASES: Record<string, Suit> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
/** Paus, ouros, copas, espadas. */
const PORTUGUESE_SUITS: Record<string, Suit> = { P: "C", O: "D", C: "H", E: "S" };

interface Written {
  readonly word: Word;
  readonly rank: Rank;
  readonly mark: string | undefined;
}

export function isCard({ text }: Word): boolean {
  return CARD.test(text.toUpperCase());
}

/** A card with its suit. Unlike `2` or `A`, it cannot be an ordinary word of a title. */
export function isSuitedCard({ text }: Word): boolean {
  return CARD.exec(text.toUpperCase())?.[2] !== undefined;
}

/** A card, or a slip such as `1C`, `♠7` or `K?` that must be refused and never taken for a name. */
export function isMeantAsCard(word: Word): boolean {
  return (
    isCard(word) ||
    /^\d{1,2}\w?$|[♣♦♥♠]/.test(word.text) ||
    LOST_SYMBOL.test(word.text.toUpperCase())
  );
}

/** The card that each word stands for. The words come in reading order. */
export function cardsOf(words: readonly Word[]): Map<Word, CardCode> {
  const written = words.map(readWord);
  const suits = { ...SUIT_ALIASES, ...(usesPortugueseSuits(written) && PORTUGUESE_SUITS) };
  const cards = new Map<Word, CardCode>();
  const dealt = new Set<CardCode>();
  const deal = (word: Word, card: CardCode) => cards.set(word, card) && dealt.add(card);

  for (const { word, rank, mark } of written) {
    if (mark === undefined) continue;
    const card: CardCode = `${rank}${suits[mark] ?? (mark as Suit)}`;
    if (dealt.has(card)) throw refusal("dealt-twice", word);
    deal(word, card);
  }
  for (const { word, rank, mark } of written) {
    if (mark !== undefined) continue;
    const suit = SUITS.find((candidate) => !dealt.has(`${rank}${candidate}`));
    if (!suit) throw refusal("fifth-of-a-rank", word);
    deal(word, `${rank}${suit}`);
  }
  return cards;
}

function readWord(word: Word): Written {
  const text = word.text.toUpperCase();
  const [, rank, mark] = CARD.exec(text) ?? [];
  if (rank) return { word, rank: RANK_ALIASES[rank] ?? (rank as Rank), mark };
  throw refusal(LOST_SYMBOL.test(text) ? "lost-symbol" : "unknown-word", word);
}

/** `C` is clubs in English and hearts in Portuguese, so the other letters must agree on which. */
function usesPortugueseSuits(written: readonly Written[]): boolean {
  const firstWith = (letters: string) =>
    written.findIndex(({ mark }) => mark && letters.includes(mark));
  const [english, portuguese] = [firstWith("DHS"), firstWith("POE")];
  const clash = english >= 0 && portuguese >= 0 && written[Math.max(english, portuguese)];
  if (clash) throw refusal("mixed-suits", clash.word);
  return portuguese >= 0;
}
