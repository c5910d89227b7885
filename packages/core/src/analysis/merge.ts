import { invalidInput } from "../checks.js";
import { RULE_KEYS } from "../game/rules.js";
import { bySide } from "../game/sides.js";
import * as english from "../text/en/errors.js";
import { type RecordDeal, type Simulation, summarizeLengths } from "./simulation.js";

/**
 * Joins the results of two adjacent ranges, given in either order, into exactly the result of
 * simulating both at once.
 * @throws `InvalidInputError` if the ranges do not touch, or the rules or cards differ.
 */
export function mergeSimulations(one: Simulation, other: Simulation): Simulation {
  const [first, second] = one.firstSeed < other.firstSeed ? [one, other] : [other, one];
  const isSameGame =
    RULE_KEYS.every((key) => first.rules[key] === second.rules[key]) &&
    first.deck === second.deck &&
    JSON.stringify(first.hands) === JSON.stringify(second.hands);
  if (!isSameGame || first.firstSeed + first.games !== second.firstSeed) {
    throw invalidInput("invalid-option", { problem: "not-adjacent" }, english.notAdjacent);
  }
  const histogram = mergeHistograms(first.histogram, second.histogram);
  return {
    ...first,
    games: first.games + second.games,
    wins: bySide((side) => first.wins[side] + second.wins[side]),
    draws: first.draws + second.draws,
    endless: first.endless + second.endless,
    battles: summarizeLengths(histogram),
    longest: pickRecord(first.longest, second.longest, 1),
    shortest: pickRecord(first.shortest, second.shortest, -1),
    histogram,
  };
}

function mergeHistograms(
  first: Simulation["histogram"],
  second: Simulation["histogram"],
): Simulation["histogram"] {
  // Both are sorted, so one pass merges them. A row that is in only one is reused.
  const merged: Simulation["histogram"][number][] = [];
  let next = 0;
  for (const row of second) {
    let other = first[next];
    for (; other && other[0] < row[0]; other = first[++next]) merged.push(other);
    if (other?.[0] === row[0]) next++;
    merged.push(other?.[0] === row[0] ? [row[0], row[1] + other[1]] : row);
  }
  return merged.concat(first.slice(next));
}

function pickRecord(earlier: RecordDeal | null, later: RecordDeal | null, direction: 1 | -1) {
  if (!earlier || !later) return earlier ?? later;
  return (later.battles - earlier.battles) * direction > 0 ? later : earlier;
}
