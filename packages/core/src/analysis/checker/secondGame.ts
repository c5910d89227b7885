import { SIDES } from "../../game/sides.js";
import type { Failure, Way } from "./judge.js";
import type { Plays } from "./plays.js";
import { openingOf } from "./spelling.js";

/** A second game's first few plays may be possible in the first game too, by luck. */
const PLAYS_BY_LUCK = 8;

/** A line that comes back sooner than this is printed with every battle, or with a tie. */
const SHORTEST_GAME = 3;

/** How many of the lines before the first play are taken for the ones that begin a game. */
const OPENING_LINES = 50;

/** The play with which another game seems to start, at or just before one that fails. */
export function startOfSecondGame(plays: Plays, failure: Failure, way: Way): number | undefined {
  if (failure.reason === "game-over") return failure.play;
  return whereOpeningRecurs(plays, failure) ?? whereDeckIsFresh(plays, failure, way);
}

/** A program that starts again prints its title again, or `Round 1`. */
function whereOpeningRecurs(plays: Plays, failure: Failure): number | undefined {
  const { output, spelling } = plays;
  const printedOnce = new Set<string>();
  let play = 0;
  for (const { at, text } of output.lines()) {
    if (at > plays.place(failure.play)) break;
    while (plays.place(play) < at) play++;
    const found = spelling.cardsIn(text);
    const opening = found.length > 0 ? openingOf(text, found) : text;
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
function whereDeckIsFresh(
  plays: Plays,
  { play, owners }: Failure,
  { deck }: Way,
): number | undefined {
  for (let start = play; start >= Math.max(1, play - deck / 2); start--) {
    const cards = plays.cardsBetween(start, start + deck / 2);
    if (cards.length * 3 < deck || new Set(cards).size < cards.length) continue;
    const known = cards.slice(2 * (play - start)).filter((card) => owners.has(card));
    const moved = known.filter((card) => owners.get(card) !== SIDES[cards.indexOf(card) % 2]);
    const share = moved.length / known.length;
    if (share > 0.2 && share < 0.8 && !goesOnCounting(plays, start, play)) return start;
  }
  return undefined;
}

/** Whether the play's number, where one is printed first, is too high for a game begun at `start`. */
function goesOnCounting(plays: Plays, start: number, play: number): boolean {
  const numberAt = (index: number) => Number(/\d+/.exec(plays.textsBefore(index).A)?.[0]);
  return numberAt(play) - numberAt(0) > play - start + PLAYS_BY_LUCK;
}
