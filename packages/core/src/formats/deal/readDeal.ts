import { invalidInput } from "../../checks.js";
import { checkHands, type Hands } from "../../game/setup.js";
import * as english from "../../text/en/errors.js";
import { type FileContents, textOf } from "../fileText.js";
import { cardsOf } from "./cardWords.js";
import { readColumns } from "./columns.js";
import { isSwapped, type Layout } from "./labels.js";
import { type Line, linesOf } from "./lines.js";
import { refusal } from "./refusal.js";
import { firstWordOf, readRows, withLabels } from "./rows.js";

/**
 * Reads the two hands of a deal file, as people write and save one. Show them before playing.
 * @throws {@link InvalidInputError} with the line and the word, if anything is ambiguous.
 *
 * @example
 * ```ts
 * readDeal("A: 7C 10D KS\nB: 7S 10H 2D");
 * ```
 */
export function readDeal(contents: FileContents): Hands {
  const { hands, labels, words } = layoutOf(linesOf(textOf(contents, "invalid-deal")));
  const [A, B] = labels && isSwapped(labels) ? hands.toReversed() : hands;
  const cards = cardsOf(words);
  return checkHands({ A: A?.map((word) => cards.get(word)), B: B?.map((word) => cards.get(word)) });
}

function layoutOf(lines: readonly Line[]): Layout {
  const [upper, lower] = [lines.at(-2), lines.at(-1)];
  if (!lower) {
    throw invalidInput("invalid-deal", { problem: "no-hands" }, english.noHands);
  }
  if (!upper) throw refusal("one-hand", firstWordOf(lower));
  const isLabelled = withLabels(upper, lower).every(({ label }) => label);
  return (!isLabelled && readColumns(lines)) || readRows(lines.slice(0, -2), upper, lower);
}
