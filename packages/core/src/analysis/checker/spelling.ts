import {
  LINKING_WORDS,
  RANK_NAMES,
  SUIT_LETTERS,
  SUIT_SYMBOLS,
  SUIT_WORDS,
} from "../../cards/cardNames.js";
import { CartaBaralho, type Rank, type Suit } from "../../cards/cartaBaralho.js";

/** In a file that is not UTF-8, an accented letter is decoded as U+FFFD. */
const RANKS = new Map<string, Rank>([
  ...RANK_NAMES,
  ...["ás", "às", "\uFFFDs"].map((name) => [name, "A"] as const),
  ...["três", "trés", "tr\uFFFDs"].map((name) => [name, "3"] as const),
]);

const anyOf = (names: Iterable<string>) => `(?:${[...names].join("|")})`;
const [START, END] = ["(?<![a-zà-öø-ÿ\\d])", "(?![a-zà-öø-ÿ\\d])"];
const RANK = `0?(?<rank>${anyOf(RANKS.keys())})`;
const [WORD, SYMBOL] = [anyOf(SUIT_WORDS.keys()), anyOf(SUIT_SYMBOLS.keys())];
const [GAP, LINK] = [`[\\s_,'"-]{1,8}`, anyOf(LINKING_WORDS)];
const LONE_SUIT = new RegExp(`${START}${WORD}${END}|${SYMBOL}`, "i");

/** A suit's letter touches its rank, except in a tuple such as `('C', '10')`. */
const TUPLE_GAP = `(?:['"]?, ?['"]|['"], ?)?`;

/** A spelling that finds this many different cards is not just matching words in a title. */
const ENOUGH_CARDS = 20;

/** A card, and the part of its line that names it. */
export interface CardFound {
  readonly card: CartaBaralho;
  readonly from: number;
  readonly to: number;
}

/**
 * One notation for cards. A program uses only one, so matches of the others are ordinary words. If
 * cards look like `9♠`, the `DE` in `JOGO DE GUERRA` is not the queen of spades.
 */
export class Spelling {
  readonly #card: RegExp;
  readonly #suits: ReadonlyMap<string, Suit>;

  constructor(card: string, suits: ReadonlyMap<string, Suit>) {
    this.#card = new RegExp(START + card + END, "gi");
    this.#suits = suits;
  }

  cardsIn(line: string): CardFound[] {
    const found: CardFound[] = [];
    for (let match = this.#card.exec(line); match; match = this.#card.exec(line)) {
      const { rank = "", suit = "" } = match.groups ?? {};
      // Letters alone are a card only if they are two capitals, such as `DE`. So `de` and `ACES`
      // are read as words.
      if (suit.length === 1 && /^(?![A-Z]{2}$)\p{L}+$/u.test(match[0])) continue;
      const code = `${RANKS.get(rank.toLowerCase())}${this.#suits.get(suit.toLowerCase())}`;
      found.push({ card: CartaBaralho.parse(code), from: match.index, to: this.#card.lastIndex });
    }
    return found;
  }

  /** Whether the line names a suit outside any card, which suggests an unrecognized rank. */
  hasLoneSuit(line: string): boolean {
    return LONE_SUIT.test(line.replace(this.#card, " "));
  }
}

const NAMED_SUIT = `(?<suit>${WORD}|${SYMBOL})`;
const NAMED_SUITS = new Map([...SUIT_WORDS, ...SUIT_SYMBOLS]);
const LETTERS = Object.values(SUIT_LETTERS);
const suitLetterPattern = (letters: ReadonlyMap<string, Suit>) =>
  `(?<suit>${anyOf(letters.keys())})`;

/** Rank-first spellings are more common, so they come first and win when counts are equal. */
const SPELLINGS = [
  new Spelling(`${RANK}(?:${GAP}(?:${LINK}${GAP})?)?${NAMED_SUIT}`, NAMED_SUITS),
  // `VS` means "versus" here, not the jack (valete) of spades.
  ...LETTERS.map(
    (suits) => new Spelling(`${RANK}${TUPLE_GAP}${suitLetterPattern(suits)}(?<!vs)`, suits),
  ),
  // In `3 de Ouros, 9 de Paus`, do not read `Ouros, 9` as a card.
  new Spelling(`(?<! ${LINK} )${NAMED_SUIT}(?:${GAP})?${RANK}`, NAMED_SUITS),
  ...LETTERS.map((suits) => new Spelling(suitLetterPattern(suits) + TUPLE_GAP + RANK, suits)),
];

/** The spelling that finds the most different cards. */
export function detectSpelling(lines: Iterable<{ readonly text: string }>): Spelling {
  const tallies = SPELLINGS.map((spelling) => ({ spelling, seen: new Set<CartaBaralho>() }));
  for (const { text } of lines) {
    for (const { spelling, seen } of tallies)
      for (const { card } of spelling.cardsIn(text)) seen.add(card);
    if (tallies.some(({ seen }) => seen.size >= ENOUGH_CARDS)) break;
  }
  return tallies.reduce((best, next) => (next.seen.size > best.seen.size ? next : best)).spelling;
}

/** Masks the numbers and spacing in a prefix, so that lines of the same kind compare equal. */
export function normalizePrefix(prefix: string): string {
  return prefix
    .replace(/\s+/g, " ")
    .replace(/ ?\d+(?:[.,]\d+)* ?/g, "\0")
    .trim();
}
