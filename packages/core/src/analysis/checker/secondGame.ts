import { SIDES } from "../../game/sides.js";
import { linePrefix } from "./output.js";
import type { Plays } from "./plays.js";
import type { Failure, Variant } from "./replay.js";

/** A second game's first few plays may be possible in the first game too, by luck. */
const PLAYS_BY_LUCK = 8;

/** A line that repeats within fewer plays belongs to a battle or a tie, not to a new game. */
const SHORTEST_GAME = 3;

/** The share of cards that changed sides means nothing with fewer known owners than this. */
const FEWEST_KNOWN = 8;

/** A number up to this may be a card's rank. */
const HIGHEST_RANK = 14;

/** How many lines before the first play count as the opening of a game. */
const OPENING_LINES = 50;

/** Finds the play, at or just before the failing one, where a second game seems to start. */
export function findSecondGame(
  plays: Plays,
  failure: Failure,
  variant: Variant,
): number | undefined {
  if (failure.reason === "game-over") return failure.play;
  return findRepeatedOpening(plays, failure) ?? findFreshDeck(plays, failure, variant);
}

/** A program that starts again prints its title again, or `Round 1`. */
function findRepeatedOpening(plays: Plays, failure: Failure): number | undefined {
  const printedOnce = new Set<string>();
  let play = 0;
  for (const line of plays.output.lines()) {
    if (line.at > plays.place(failure.play)) break;
    while (plays.place(play) < line.at) play++;
    const opening = line.cards.length > 0 ? linePrefix(line) : line.text;
    if (play === 0 && printedOnce.size < OPENING_LINES) printedOnce.add(opening);
    const isAgain = play > 0 && printedOnce.delete(opening);
    if (isAgain && play >= Math.max(SHORTEST_GAME, failure.play - PLAYS_BY_LUCK)) return play;
  }
  return undefined;
}

/**
 * Detects a new deal from the cards alone: it shows every card once, and about half of them have
 * changed sides.
 */
function findFreshDeck(
  plays: Plays,
  { play, owners }: Failure,
  { deck }: Variant,
): number | undefined {
  for (let start = play; start >= Math.max(1, play - PLAYS_BY_LUCK); start--) {
    const cards = plays.cardsBetween(start, start + deck / 2);
    if (new Set(cards).size < cards.length) continue;
    const known = cards.slice(2 * (play - start)).filter((card) => owners.has(card));
    const moved = known.filter((card) => owners.get(card) !== SIDES[cards.indexOf(card) % 2]);
    const share = moved.length / known.length;
    const isMixed = known.length >= FEWEST_KNOWN && share > 0.2 && share < 0.8;
    if (isMixed && !goesOnCounting(plays, play)) return start;
  }
  return undefined;
}

/**
 * Whether the output numbers its rounds here, with numbers too high for a new game. A card total
 * can also rise, but hardly ever ten times in a row.
 */
function goesOnCounting(plays: Plays, play: number): boolean {
  const numbersIn = (from: number, to: number) => {
    const text = plays.output.text.slice(
      plays.place(from),
      plays.place(Math.min(to, plays.length - 1)),
    );
    return new Set(text.match(/\d+/g)?.map(Number));
  };
  // A tie may not be counted, so each number is given a few plays in which to turn up.
  const later = Array.from({ length: 10 }, (_, by) => numbersIn(play + by, play + by + 5));
  return [...numbersIn(play - 1, play + 1)].some(
    (first) => first > HIGHEST_RANK && later.every((numbers, by) => numbers.has(first + by + 1)),
  );
}
