import { invalidInput } from "../../checks.js";
import { type FileContents, readText } from "../../fileText.js";
import { checkHands, type Hands } from "../../game/setup.js";
import * as english from "../../text/en/errors.js";
import { assignCodes } from "./cards.js";
import { dealError, notACard } from "./dealError.js";
import { bySides, type Reading } from "./shapes.js";
import { readUnlabelled } from "./unlabelled.js";
import { type Line, splitLines, type Word } from "./words.js";

/**
 * Reads the two hands of a deal file, in any of the layouts that the manual lists.
 * @throws {@link InvalidInputError} with the line and the word, if it is mistyped or ambiguous.
 *
 * @example
 * ```ts
 * readDeal("A: 7C 10D KS\nB: 7S 10H 2D");
 * ```
 */
export function readDeal(contents: FileContents): Hands {
  const lines = splitLines(readText(contents, "invalid-deal"));
  const last = lines.at(-1)?.words.at(-1);
  if (!last) throw invalidInput("invalid-deal", { problem: "no-hands" }, english.noHands);
  const [A, B] = bySides(readLabelled(lines) ?? readUnlabelled(lines, last));
  const codes = assignCodes([...A, ...B]);
  return checkHands({ A: codes.slice(0, A.length), B: codes.slice(A.length) });
}

/**
 * Reads the hands after the last two labels. Returns undefined if the file has no labelled hands.
 */
function readLabelled(lines: readonly Line[]): Reading | undefined {
  const sections: { name: Word; words: Word[] }[] = [];
  for (const { label, words } of lines) {
    if (label) sections.push({ name: label.name, words: [] });
    for (const word of label?.words ?? words) sections.at(-1)?.words.push(word);
  }
  const [first, second] = sections.slice(-2);
  const withCards = sections.filter(({ words }) => words.some(({ rank }) => rank));
  if (!first || !second || (withCards.length < 2 && !lines.at(-1)?.label)) return undefined;

  for (const { name, words } of [first, second]) {
    const typo = words.find(({ rank }) => !rank);
    if (typo) throw notACard(typo);
    if (words.length === 0) throw dealError("no-cards", name);
  }
  const above = lines.filter(({ words }) => (words[0]?.line ?? 0) < first.name.line);
  const isHand = (words: readonly Word[]) => words.length > 0 && words.every(({ rank }) => rank);
  const third =
    sections.slice(0, -2).find(({ words }) => isHand(words))?.name ??
    above.find(({ words }) => isHand(words))?.words[0];
  if (third) throw dealError("third-hand", third);
  if (first.name.text === second.name.text) throw dealError("same-label", second.name);
  return {
    hands: [first.words, second.words],
    names: [first.name.text, second.name.text],
    titles: above,
  };
}
