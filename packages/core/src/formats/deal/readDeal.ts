import { invalidInput } from "../../checks.js";
import { type FileContents, readText } from "../../fileText.js";
import { checkHands, type Hands } from "../../game/setup.js";
import * as english from "../../text/en/errors.js";
import { assignCodes } from "./cards.js";
import { explainOneLabel, readLabelled } from "./labelled.js";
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
  const [A, B] = bySides(readHands(lines, last));
  const codes = assignCodes([...A, ...B]);
  return checkHands({ A: codes.slice(0, A.length), B: codes.slice(A.length) });
}

function readHands(lines: readonly Line[], last: Word): Reading {
  const labelled = readLabelled(lines);
  try {
    return labelled ?? readUnlabelled(lines, last);
  } catch (error) {
    throw explainOneLabel(lines) ?? error;
  }
}
