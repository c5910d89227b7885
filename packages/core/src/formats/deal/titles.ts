// What tells a title from a line of cards.
import { isClassName } from "./labels.js";
import { allWordsOf, joined, type Line } from "./lines.js";
import { cardInside } from "./names.js";
import { couldBeSlip, numberOf } from "./spelling.js";
import { isBare, isMeantAsCard, isRankInWords, isSuited, type Word } from "./words.js";

/** The ace, where ranks are numbers. */
const HIGHEST_RANK = 14;

/** Whether a line could be passed over without dropping a card, whatever comes after it. */
export function isTitle(line: Line): boolean {
  const words = allWordsOf(line);
  const [first, ...rest] = words;
  if (first && isClassName(first, joined(rest, line.number))) return true;
  if (suitedCardIn(line) || isLabelledHand(line)) return false;
  if (!first || rest.length > 0) return !looksLikeHand(words);
  // `Rei` and `52` may be titles. `K` and `7X` may not.
  return isRankInWords(first) || numberOf(first) > HIGHEST_RANK || !isMeantAsCard(first);
}

/** The line's first word that is a card with its suit, or ends in one as `Ana-7C` does. */
export function suitedCardIn(line: Line): Word | undefined {
  return allWordsOf(line).find((word) => isSuited(word) || cardInside(word)?.suitName);
}

/** After `A:` anything is a hand. After another label, one rank may be a title's: `Exemplo: 2`. */
function isLabelledHand({ label, words }: Line): boolean {
  if (!label) return false;
  const isList = words.length > 1 && words.some(isMeantAsCard) && words.every(couldBeCard);
  return isList || /^[ab]$/i.test(label.text);
}

/** `Ana de Souza K 7` and `Rei 7 Dma` do. `Dois reis` and `Rei contra dama` do not. */
function looksLikeHand(words: readonly Word[]): boolean {
  const short = words.filter((word) => isBare(word) && !isRankInWords(word));
  const inRuns = words.filter(
    (word, at) => word.card && (words[at - 1]?.card || words[at + 1]?.card),
  );
  if (Math.max(short.length, inRuns.length) * 2 > words.length) return true;
  if (words.length > 1 && words.slice(-2).every(isMeantAsCard)) return true;
  return words.filter(isMeantAsCard).length > 1 && words.every(couldBeCard);
}

function couldBeCard(word: Word): boolean {
  return word.card !== undefined || couldBeSlip(word);
}
