import { SIDES } from "../../game/sides.js";
import { linePrefix } from "./output.js";
import type { Plays } from "./plays.js";
import type { Failure, Variant } from "./replay.js";

/** A second game's first few plays may be possible in the first game too, by luck. */
const PLAYS_BY_LUCK = 8;

/** A line that comes back sooner than this is printed with every battle, or with a tie. */
const SHORTEST_GAME = 3;

/** With fewer cards whose owner is known, any share of them may have changed sides. */
const FEWEST_KNOWN = 8;

/** A number up to this may be a card's. */
const HIGHEST_RANK = 14;

/** How many of the lines before the first play are taken for the ones that begin a game. */
const OPENING_LINES = 50;

/** The play with which another game seems to start, at or just before one that fails. */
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
 * With no words to tell by: a new deal shows every card once, and gives about half of them to the side
 * that did not have them.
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
 * Whether the rounds are numbered here, from too high for a game that has just begun. A total can
 * rise for a while too, but hardly ever ten times running.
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
