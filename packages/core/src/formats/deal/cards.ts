import { SUIT_LETTERS, SUIT_SYMBOLS, SUIT_WORDS } from "../../cards/cardNames.js";
import { SUITS } from "../../cards/cartaBaralho.js";
import { dealError } from "./dealError.js";
import type { Word } from "./words.js";

/** Returns the card code for each word. A rank with no suit gets the first unused suit. */
export function assignCodes(words: readonly Word[]): string[] {
  checkLikelyTypos(words);
  const [english, portuguese] = [/^[dhs]$/, /^[poe]$/].map((letters) =>
    words.find(({ suit = "" }) => letters.test(suit)),
  );
  if (english && portuguese) throw dealError("mixed-suits", pickLater(english, portuguese));
  const suits = new Map([
    ...SUIT_WORDS,
    ...SUIT_SYMBOLS,
    ...SUIT_LETTERS[portuguese ? "portuguese" : "english"],
  ]);

  const dealt = new Set<string>();
  function deal(word: Word): string {
    const choices = word.suit ? [suits.get(word.suit)] : SUITS;
    const code = choices.map((suit) => `${word.rank}${suit}`).find((each) => !dealt.has(each));
    if (!code) throw dealError(word.suit ? "dealt-twice" : "fifth-of-a-rank", word);
    dealt.add(code);
    return code;
  }
  const withSuits = words.map((word) => (word.suit ? deal(word) : undefined));
  return words.map((word, at) => withSuits[at] ?? deal(word));
}

function checkLikelyTypos(words: readonly Word[]): void {
  const find = (pattern: RegExp) => words.find(({ text }) => pattern.test(text));
  const [one, fourteen] = [find(/^1(?!\d)/), find(/^14/)];
  if (one && fourteen) throw dealError("two-aces", pickLater(one, fourteen));
  // `1D`, or `1` in a file that also has `A`, is probably a mistyped 10, unless face cards are
  // numbers too.
  const isAceSpelt = words.some(({ rank, text }) => rank === "A" && !/^\d/.test(text));
  if (one && !find(/^1[123]/) && (isAceSpelt || one.text.length === 2))
    throw dealError("unknown-word", one);
  const loneD = words.find(
    ({ text }, at) => /^d$/i.test(text) && words[at - 1] && !words[at - 1]?.suit,
  );
  if (loneD && words.some(({ suit }) => suit)) throw dealError("parted-suit", loneD);
}

function pickLater(one: Word, other: Word): Word {
  return one.line > other.line ? one : other;
}
