import type { Side } from "../../game/sides.js";
import { isCard, isSuitedCard } from "./cardWords.js";
import { type Line, wordsOf } from "./lines.js";
import { refusal, type Word } from "./refusal.js";

/** The two hands of a file as words, in the order written, and what each is called. */
export interface Layout {
  readonly hands: readonly [readonly Word[], readonly Word[]];
  readonly labels: readonly [Word, Word] | undefined;
  /** Every word of both hands, in reading order. */
  readonly words: readonly Word[];
}

/** The side that a label names: `A`, `b`, or the last word of `Player A`. */
function sideOf({ text }: Word): Side | undefined {
  const letter = /(?:^|\s)([AB])\W*$/i.exec(text)?.[1];
  return letter?.toUpperCase() as Side | undefined;
}

export function namesBothSides(first: Word, second: Word): boolean {
  return [sideOf(first), sideOf(second)].sort().join("") === "AB";
}

/** Whether the labels put B's hand before A's. */
export function isSwapped([first, second]: readonly [Word, Word]): boolean {
  if (first.text.toUpperCase() === second.text.toUpperCase()) throw refusal("same-label", second);
  if (namesBothSides(first, second)) return sideOf(first) === "B";
  // Alone, the letter of `Ana B` is more likely an initial than a side.
  return /^b$/i.test(first.text) || /^a$/i.test(second.text);
}

/** Refuses a line above the hands that may be a third hand, or the start of a wrapped one. */
export function checkTitle({ text, number, label, words }: Line): void {
  const all = wordsOf(text.replace(":", " "), number);
  const isMostlyCards = all.filter(isCard).length * 2 > all.length;
  const isLabelledHand = label !== undefined && words.length > 0 && words.every(isSuitedCard);
  const suspect = (isMostlyCards || isLabelledHand) && (words.find(isCard) ?? all[0]);
  if (suspect) throw refusal("cards-in-title", suspect);
}
