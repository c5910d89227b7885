// A space before a suit's letter is a trap, because `D` alone is a dama.
import { refusal } from "./refusal.js";
import { isBare, type Word } from "./words.js";

/** Alone in a cell, `7 D` is one card. Only among bare ranks is it a seven and a dama. */
export function withSuitsJoined(text: string): string {
  if (/, ?(?:\d\d?|[AJQKVDR]) ?(?:,|$)/i.test(text)) return text;
  return text
    .replace(/(?<=(?:^|[,:]) ?(?:\d\d?|[AJQKVDR])) (?=[CDHSPOE] ?,)/gi, "")
    .replace(/(?<=, ?(?:\d\d?|[AJQKVDR])) (?=[CDHSPOE] ?$)/i, "");
}

/** Where every other card has a suit, `10 D` is `10D` with a space in it, and not a ten and a dama. */
export function checkPartedSuits(written: readonly Word[]): void {
  const bare = written.filter(isBare);
  const [, at] = bare;
  const areAllParted =
    bare.length % 2 === 0 &&
    bare.every(({ card }, index) => index % 2 === 0 || card?.rankName === "d");
  if (at && areAllParted && bare.length < written.length)
    throw refusal({ problem: "parted-suit", at });
}
