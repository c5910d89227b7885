import { fold } from "../../cards/cardNames.js";

/** The labels or names of the two hands, in the order of the file. */
export type Names = readonly [string, string];

const COMPUTER = /comput(?:er|ador)|(?<![a-z])(?:cpu|pc|bot|m.quina)(?![a-z])/;

/** The `B.` of `Ana B.` is part of a name, and does not name a side. */
const INITIALS = /(?<![\p{L}\d])\p{L}\./gu;

/** Whether the first hand in the file is side B's. */
export function isSwapped(names: Names): boolean {
  const [first, second] = names.map((name) => COMPUTER.test(fold(name)));
  const order = findOrder(names);
  return order ? order === "swapped" : first === true && !second;
}

/**
 * Finds the sides' order from A and B, or 1 and 2, as separate words or as the names' only
 * difference.
 */
export function findOrder(names: Names): "usual" | "swapped" | undefined {
  const [first = "", second = ""] = names.map((name) => fold(name).replace(INITIALS, ""));
  const [firstWords, secondWords] = [first, second].map((name) => name.split(/[^\p{L}\d]+/u));
  const differences = first
    .split("")
    .flatMap((letter, at) => (letter === second[at] ? [] : letter + second[at]));
  const have = (pair: string) =>
    (firstWords?.includes(pair.charAt(0)) && secondWords?.includes(pair.charAt(1))) ||
    (first.length === second.length && differences.join() === pair);
  const pair = ["ab", "ba", "12", "21"].find(have);
  return pair === undefined ? undefined : pair.charAt(0) < pair.charAt(1) ? "usual" : "swapped";
}
