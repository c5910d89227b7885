import {
  fold,
  LINKING_WORDS,
  RANK_NAMES,
  SUIT_LETTERS,
  SUIT_SYMBOLS,
  SUIT_WORDS,
} from "../../cards/cardNames.js";
import { CartaBaralho, type Suit } from "../../cards/cartaBaralho.js";
import type { Output } from "./output.js";

const anyOf = (names: Iterable<string>) => `(?:${[...names].join("|")})`;
const [START, END] = ["(?<![a-zà-öø-ÿ\\d])", "(?![a-zà-öø-ÿ\\d])"];
const RANK = `${START}0?(${anyOf(RANK_NAMES.keys())}|[áà]s|tr[êé]s)`;
const [WORD, SYMBOL] = [anyOf(SUIT_WORDS.keys()), anyOf(SUIT_SYMBOLS.keys())];
const GAP = `[\\s_,'"-]{1,8}`;

/** In `♠10 ♥9`, the heart is not the ten's. */
const NAMED_SUIT = `(?:${GAP}(?:${anyOf(LINKING_WORDS)}${GAP})?)?(${WORD}${END}|${SYMBOL}${END})`;

/** No title or rule has this many different words that are spelt like cards. */
const ENOUGH_CARDS = 20;

/** A card, and the part of its line that names it. */
export interface CardFound {
  readonly card: CartaBaralho;
  readonly from: number;
  readonly to: number;
}

/**
 * One way to write a card's suit. A program keeps to one, so the others are words: `JOGO DE GUERRA`
 * holds no queen of espadas where cards are `9♠`, nor `1o jogador` an ace of ouros.
 */
export class Spelling {
  readonly #card: RegExp;
  readonly #suits: ReadonlyMap<string, Suit>;

  constructor(suit: string, suits: ReadonlyMap<string, Suit>) {
    this.#card = new RegExp(RANK + suit, "gi");
    this.#suits = suits;
  }

  cardsIn(line: string): CardFound[] {
    const found: CardFound[] = [];
    for (let match = this.#card.exec(line); match; match = this.#card.exec(line)) {
      const [written, rank = "", suit = ""] = match;
      // `DE` is a card and `de` is a word. No word is a code: `ACES` is not the ace of spades.
      if (
        !/\d/.test(rank) &&
        /[a-z]/i.test(suit) &&
        suit.length === 1 &&
        !/^[A-Z]{2}$/.test(written)
      )
        continue;
      const code = `${RANK_NAMES.get(rank) ?? RANK_NAMES.get(fold(rank))}${this.#suits.get(suit.toLowerCase())}`;
      found.push({ card: CartaBaralho.parse(code), from: match.index, to: this.#card.lastIndex });
    }
    return found;
  }

  /** Whether the line names a suit that is no part of a card, as it does if a rank is not understood. */
  hasLoneSuit(line: string): boolean {
    return LONE_SUIT.test(line.replace(this.#card, " "));
  }
}

const LONE_SUIT = new RegExp(`${START}${WORD}${END}|${SYMBOL}`, "i");

const SPELLINGS = [
  new Spelling(NAMED_SUIT, new Map([...SUIT_WORDS, ...SUIT_SYMBOLS])),
  // `VS` stands between two cards, and is no valete of spades.
  ...Object.values(SUIT_LETTERS).map(
    (letters) => new Spelling(`(${anyOf(letters.keys())})(?<!vs)${END}`, letters),
  ),
] as const;

/** The spelling that finds the most different cards. */
export function spellingOf(output: Output): Spelling {
  const tallies = SPELLINGS.map((spelling) => ({ spelling, seen: new Set<CartaBaralho>() }));
  for (const { text } of output.lines()) {
    for (const { spelling, seen } of tallies)
      for (const { card } of spelling.cardsIn(text)) seen.add(card);
    if (tallies.some(({ seen }) => seen.size >= ENOUGH_CARDS)) break;
  }
  return tallies.reduce((best, next) => (next.seen.size > best.seen.size ? next : best)).spelling;
}

/** How a line opens: up to its first colon or card. */
export function openingOf(line: string, [first]: readonly CardFound[]): string {
  return line.slice(0, first?.from).replace(/:.*/s, ":");
}

/** An opening with its numbers and spacing set aside, so that the same kind of line gives the same. */
export function shapeOf(opening: string): string {
  return opening
    .replace(/\s+/g, " ")
    .replace(/ ?\d+(?:[.,]\d+)* ?/g, "\0")
    .trim();
}
