import { invalidInput } from "../../checks.js";
import { type FileContents, textOf } from "../../fileText.js";
import { checkHands, type Hands } from "../../game/setup.js";
import { SIDES, type Side } from "../../game/sides.js";
import * as english from "../../text/en/errors.js";
import { cardsOf } from "./cards.js";
import { linesOf } from "./lines.js";
import { checkTopIsFirst } from "./order.js";
import { type Reading, readingsOf } from "./readings.js";
import { type Fault, refusal } from "./refusal.js";
import { inReadingOrder, type Word } from "./words.js";

/** How much a fault with each excuse speaks against a reading. */
const GRAVITY = { slip: 0, doubt: 1, none: 2 };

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
  const lines = linesOf(textOf(contents, "invalid-deal"));
  checkTopIsFirst(lines);
  const readings = readingsOf(lines);
  const { A, B } = onlySound(readings) ?? refuse(readings);
  const cards = cardsOf([...A, ...B]);
  return checkHands({ A: A.map((word) => cards.get(word)), B: B.map((word) => cards.get(word)) });
}

/** The reading that has no fault, if there is one. It is refused if the file may be meant another way. */
function onlySound(readings: readonly Reading[]): Reading | undefined {
  const sound = readings.filter(({ faults }) => faults.length === 0);
  const reading = sound.find(({ isCertain }) => isCertain) ?? sound[0];
  if (!reading || reading.isCertain) return reading;
  for (const rival of readings.filter(mayBeMeant)) {
    const difference = differenceBetween(reading, rival);
    if (difference) throw refusal(rival.faults.find(isSlip) ?? difference);
  }
  return reading;
}

/** One slip is too few to rule a reading out: another may be taking that card for a name or a title. */
function mayBeMeant({ faults }: Reading): boolean {
  return faults.every(({ excuse }) => excuse) && faults.filter(isSlip).length <= 1;
}

function isSlip({ excuse }: Fault): boolean {
  return excuse === "slip";
}

/** The first word that two readings do not put in the same hand. */
function differenceBetween(one: Reading, other: Reading): Fault | undefined {
  const [mine, theirs] = [sidesIn(one), sidesIn(other)];
  const at = [...mine.keys(), ...theirs.keys()]
    .sort(inReadingOrder)
    .find((word) => mine.get(word) !== theirs.get(word));
  return at && { problem: mine.has(at) && theirs.has(at) ? "two-readings" : "label-or-card", at };
}

function sidesIn(reading: Reading): Map<Word, Side> {
  return new Map(SIDES.flatMap((side) => reading[side].map((word) => [word, side] as const)));
}

/** Names the first fault of the reading that was most likely meant. */
function refuse(readings: readonly Reading[]): never {
  const wrongLines = ({ faults }: Reading) => new Set(faults.map(({ at }) => at.line)).size;
  // A hand that seems to be alone, and is wrong besides, is more likely one of two.
  const isFarFetched = ({ faults }: Reading) =>
    faults.some(({ problem }) => problem === "one-hand") &&
    faults.some(
      ({ problem, excuse }) =>
        !excuse && (problem === "cards-in-title" || problem === "unknown-word"),
    );
  const gravity = ({ faults }: Reading) =>
    faults.reduce((sum, { excuse }) => sum + GRAVITY[excuse ?? "none"], 0);
  const firstWrongLine = ({ faults }: Reading) => faults[0]?.at.line ?? 0;
  const [likeliest] = readings.toSorted(
    (one, other) =>
      Number(isFarFetched(one)) - Number(isFarFetched(other)) ||
      wrongLines(one) - wrongLines(other) ||
      one.linesLeftOut - other.linesLeftOut ||
      gravity(one) - gravity(other) ||
      Number(other.isConfirmed) - Number(one.isConfirmed) ||
      firstWrongLine(other) - firstWrongLine(one),
  );
  const fault = likeliest?.faults[0];
  throw fault
    ? refusal(fault)
    : invalidInput("invalid-deal", { problem: "no-hands" }, english.noHands);
}
