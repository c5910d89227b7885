// Whether words with no colon after them are what a file calls its hands.
import { isSameLabel } from "./labels.js";
import { isNearlyRank } from "./spelling.js";
import { isBare, isMeantAsCard, isOrdinary, isRankInWords, isSuited, type Word } from "./words.js";

/** Whether two runs of words can name the hands that have these cards. */
export function areNames(names: readonly (readonly Word[])[], cards: readonly Word[]): boolean {
  const haveSuits = cards.some(isSuited);
  // `Rei Artur` is somebody, whatever `Rei` is.
  const heads = names.flatMap(([first, ...rest]) => {
    const surname = first && isRankInWords(first) ? rest.find(isOrdinary) : undefined;
    return surname && !rest.some(isBare) ? surname : (first ?? []);
  });
  if (!heads.some(isMeantAsCard)) return haveSuits || !heads.every(isNearlyRank);
  const isSurelyName = (word: Word) => (haveSuits ? !isMeantAsCard(word) : isOrdinary(word));
  return heads.some((word) => couldBeName(word, cards)) && heads.some(isSurelyName);
}

/** Whether a card is as likely a person, beside these cards. Among bare ranks, `Rei` is not. */
function couldBeName(word: Word, cards: readonly Word[]): boolean {
  if (isNickname(word)) return !cards.some(({ card }) => /^[poe]$/.test(card?.suitName ?? ""));
  return cards.some(isSuited) ? isRankInWords(word) : word.text === "Jack";
}

/** Whether it is like `Jo` and `Re`, which are cards only in Portuguese suit letters. */
export function isNickname({ text }: Word): boolean {
  return /^[JDRVT][eo]$/.test(text);
}

/** Whether one word begins both names, so that the next tells them apart: `Deck 1`, `Deck 2`. */
export function beginAlike([noun, one]: readonly Word[], [again, other]: readonly Word[]): boolean {
  return Boolean(noun && again && one && other && isSameLabel(noun, again));
}
