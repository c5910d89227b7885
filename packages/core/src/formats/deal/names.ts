// Whether words with no colon after them are what a file calls its hands.
import { isNumberedName, isSameLabel } from "./labels.js";
import { cardNamed, hasSuitFirst, isNearlyRank, type NamedCard } from "./spelling.js";
import {
  isBare,
  isCode,
  isMeantAsCard,
  isOrdinary,
  isRankInWords,
  isSuited,
  type Word,
} from "./words.js";

/** What follows a word's last mark, or the code that ends it. */
const LAST_PART =
  /(?<=[^\p{L}\p{N}_])[\p{L}\d♣♦♥♠]{1,7}$|(?<=[\p{L}_])\d\d?[CDHSPOE♣♦♥♠]$|(?<=\p{Ll})[AJQK][CDHS♣♦♥♠]$/u;

/** Whether two runs of words can name the hands that have these cards. */
export function areNames(names: readonly (readonly Word[])[], cards: readonly Word[]): boolean {
  const haveSuits = cards.some(isSuited);
  // `Rei Artur` is somebody, whatever `Rei` is.
  const heads = names.flatMap(([first, ...rest]) => {
    const surname = first && isRankInWords(first) ? rest.find(isOrdinary) : undefined;
    return surname && !rest.some(isBare) ? surname : (first ?? []);
  });
  if (heads.every(hasSuitFirst)) return false;
  if (!heads.some(isMeantAsCard)) return haveSuits || !heads.every(isNearlyRank);
  // `Rei` and `Dama` are no cards where every other card is a code.
  if (heads.every(isRankInWords) && cards.length > 0 && cards.every(isCode)) return true;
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

/** The card at the end of a word such as `Ana-7`, `Ana7C` or `(7C`. `Player-1` has none. */
export function cardInside({ text, line, card }: Word): NamedCard | undefined {
  const [last] = LAST_PART.exec(text) ?? [];
  // `Ana-Jo` ends in a name, not in a code.
  if (card || !last || /^\p{L}\p{Ll}$/u.test(last)) return undefined;
  const noun = text.slice(0, -last.length).replace(/\W$|_$/, "");
  return isNumberedName({ text: noun, line }, { text: last, line }) ? undefined : cardNamed(last);
}

/** The word with which two names would take a card from a hand, if any. */
export function wordHidingCard(
  names: readonly (readonly Word[])[],
  cards: readonly Word[],
): Word | undefined {
  // `ana.j` hides no jack where all cards have suits, nor `Aluno-3` a three beside `Aluno-4`.
  const [one, other] = names.map((name) =>
    name.map(({ text }) => text.replace(LAST_PART, "")).join(),
  );
  const couldBeBare = cards.some(isBare) && !(one === other && /\p{L}/u.test(one ?? ""));
  return names.flat().find((word) => {
    const card = cardInside(word);
    return card !== undefined && (card.suitName !== undefined || couldBeBare);
  });
}
