// Numbers within a hand that number the card after them, or say how many of it there are.
import type { Layout } from "./layouts/layout.js";
import { numberOf } from "./spelling.js";
import { isSuited, type Word } from "./words.js";

/** The first such number that a layout would deal. */
export function cardNumberIn({ hands }: Layout): Word | undefined {
  return hands.map(numberInHand).find(Boolean) ?? byLine(hands.flat()).find(beginsWithStop)?.[0];
}

function numberInHand(hand: readonly Word[]): Word | undefined {
  if (isNumberedRow(hand) || isListOfQuantities(hand)) return hand[0];
  const lines = byLine(hand);
  const [first, more] = lines.filter(([number, card]) => card && numberOf(number) > 0);
  return more && lines.every((words) => words.length <= 2) ? first?.[0] : undefined;
}

function byLine(words: readonly Word[]): Word[][] {
  const lines = new Map(words.map(({ line }): [number, Word[]] => [line, []]));
  for (const word of words) lines.get(word.line)?.push(word);
  return [...lines.values()];
}

/** Whether a hand begins `1 - K` or `1 KH 2 7C`, where the 1 is hardly an ace. */
function isNumberedRow([one, first, two, second]: readonly Word[]): boolean {
  if (!first || numberOf(one) !== 1) return false;
  const haveSuits = second !== undefined && isSuited(first) && isSuited(second);
  return /^[-–]$/.test(first.text) || (numberOf(two) === 2 && haveSuits);
}

/** Whether a line begins as `3. K` does. In `7. 3. K`, full stops part the cards. */
function beginsWithStop([first, second, third]: readonly Word[]): boolean {
  const hasStop = (word: Word | undefined) => word?.text.endsWith(".") === true;
  return numberOf(first) > 0 && hasStop(first) && Boolean(second) && !(third && hasStop(second));
}

/** Whether every card has a small number before it in its cell: `1 rei, 2 dama` or `dois 7, dois 8`. */
function isListOfQuantities(hand: readonly Word[]): boolean {
  const isQuantity = ({ card }: Word) =>
    !card?.suitName && /^(?:[1-4]|a|dois|tres|quatro|two|three|four)$/.test(card?.rankName ?? "");
  const beginsCell = (word: Word, at: number) => hand[at - 1]?.cell !== word.cell;
  return (
    hand.length > 3 &&
    hand.length % 2 === 0 &&
    hand.every((word, at) =>
      at % 2 === 0
        ? beginsCell(word, at) && isQuantity(word)
        : !beginsCell(word, at) && word.line === hand[0]?.line,
    )
  );
}
