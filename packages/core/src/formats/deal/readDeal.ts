import { invalidInput } from "../../checks.js";
import { type FileContents, textOf } from "../../fileText.js";
import { checkHands, type Hands } from "../../game/setup.js";
import * as english from "../../text/en/errors.js";
import { cardsOf } from "./cards.js";
import { linesOf } from "./lines.js";
import { type Reading, readingsOf } from "./readings.js";
import { type Fault, refusal } from "./refusal.js";
import { isSuited } from "./words.js";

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
  const readings = readingsOf(linesOf(textOf(contents, "invalid-deal")));
  const { A, B } = onlySound(readings) ?? refuse(readings);
  const cards = cardsOf([...A, ...B]);
  return checkHands({ A: A.map((word) => cards.get(word)), B: B.map((word) => cards.get(word)) });
}

/** The reading that has no fault, if there is one. One that passes over fewer titles comes first. */
function onlySound(readings: readonly Reading[]): Reading | undefined {
  const [first, ...others] = readings.filter(({ faults }) => faults.length === 0);
  if (!first || (first.isPlain && first.titles === 0)) return first;
  const wordsOf = ({ A, B }: Reading) => [...A, undefined, ...B];
  const words = wordsOf(first);
  const rivals = [...others, ...readings.filter(isOnlyDoubtful)];
  for (const other of rivals.filter(({ titles }) => titles === first.titles)) {
    const theirs = wordsOf(other);
    const at = words.find((word, index) => word && word !== theirs[index]) ?? theirs[words.length];
    if (at) throw refusal({ problem: "two-readings", at });
  }
  return first;
}

/** In two rows of bare ranks, a number that may be no card may just as well be one. */
function isOnlyDoubtful({ A, B, faults, isPlain }: Reading): boolean {
  const isDoubt = ({ problem }: Fault) => problem === "label-or-card";
  return isPlain && faults.length > 0 && faults.every(isDoubt) && ![...A, ...B].some(isSuited);
}

/** The file was most likely meant in the way that needs the fewest mistakes, so that one's first is named. */
function refuse(readings: readonly Reading[]): never {
  const sum = (faults: readonly Fault[]) => faults.reduce((all, { weight = 1 }) => all + weight, 0);
  const [likeliest] = readings.toSorted(
    (one, other) => sum(one.faults) - sum(other.faults) || other.titles - one.titles,
  );
  const [fault] = likeliest?.faults.toSorted((one, other) => one.at.line - other.at.line) ?? [];
  throw fault
    ? refusal(fault)
    : invalidInput("invalid-deal", { problem: "no-hands" }, english.noHands);
}
