// Cards that are written in several words, as `Ás de Copas` and `king spades` are.
import { LINKING_WORDS, RANK_NAMES, SUIT_WORDS } from "../../cards/cardNames.js";
import {
  cardNamed,
  couldBeSlip,
  isNearlySuit,
  type NamedCard,
  plain,
  type Written,
} from "./spelling.js";

interface Phrase {
  /** How many words it takes. */
  readonly size: number;
  readonly card: NamedCard | undefined;
  readonly wrongPart?: Written;
}

/** The card that the last of these words name together, or would name but for one wrong word. */
export function phraseAtEndOf(words: readonly Written[]): Phrase | undefined {
  const [suit, middle, first] = words.toReversed();
  if (!suit || !middle) return undefined;
  const wrongPart = first && wrongPartOf(first, middle, suit);
  if (wrongPart) return { size: 3, card: undefined, wrongPart };

  const rankName = plain((isLink(middle) ? first : middle)?.text ?? "");
  const rank = RANK_NAMES.get(rankName);
  if (!rank || !isSuit(suit)) return undefined;
  return { size: isLink(middle) ? 3 : 2, card: { rank, rankName, suitName: plain(suit.text) } };
}

/** `Dma de Paus`, `7 do Paus` and `7 de Puas` each have one. */
function wrongPartOf(first: Written, middle: Written, last: Written): Written | undefined {
  const hasRank = RANK_NAMES.has(plain(first.text));
  if (!isSuit(last)) return hasRank && isLink(middle) && isNearlySuit(last) ? last : undefined;
  if (isLink(middle)) return isSlip(first) ? first : undefined;
  // `d` and `do` are damas too, but hardly between a rank and a suit.
  return hasRank && (/^do?$/.test(middle.text) || !isCard(middle)) ? middle : undefined;
}

function isSlip(word: Written): boolean {
  return !isCard(word) && couldBeSlip(word);
}

/** A word with a space in it is a whole phrase already. */
function isCard({ text }: Written): boolean {
  return text.includes(" ") || cardNamed(text) !== undefined;
}

function isLink({ text }: Written): boolean {
  return LINKING_WORDS.includes(plain(text));
}

function isSuit({ text }: Written): boolean {
  return SUIT_WORDS.has(plain(text));
}
