import { cardsOfDeck } from "../../cards/baralho.js";
import { type CardCode, codesOf } from "../../cards/cartaBaralho.js";
import { SIDES } from "../../game/sides.js";
import type { Failure, Way } from "./firstFailure.js";
import type { DoubtAt, Plays } from "./plays.js";
import { startOfSecondGame } from "./secondGame.js";

/** How many plays are looked at for a habit of the program's. */
const SAMPLE = 200;

/** A side with no luck loses this many battles in a row once in 4,000 games. */
const TOO_ONE_SIDED = 12;

/** One play in 17 is a tie, so this many without one come once in 100 games. */
const TOO_LONG_UNTIED = 76;

/** A card that is printed again, as won or held, was played no longer ago than this. */
const PLAYS_ECHOED = 6;

/** A reason to think that a play fails because the output was misread, and not the game misplayed. */
export function doubtAbout(plays: Plays, failure: Failure, way: Way): DoubtAt | undefined {
  const repeat = firstRepeat(plays, failure);
  if (repeat !== undefined) return { doubt: "play-repeated", at: plays.place(repeat) };
  // Sides that change places scatter the cards as a new deal does.
  if (isOneSided(plays, way) || doNamesSwap(plays)) return { doubt: "sides-change-places" };
  const secondGame = startOfSecondGame(plays, failure, way);
  if (secondGame !== undefined) return { doubt: "second-game", at: plays.place(secondGame) };
  const missed = missedCard(plays, failure.play);
  if (missed) return missed;
  const unseen = cardsNeverSeen(plays, way);
  if (unseen.length > 0) return { doubt: "cards-never-seen", unseen };
  return plays.length >= TOO_LONG_UNTIED && !plays.hasTie(SAMPLE)
    ? { doubt: "no-ties" }
    : undefined;
}

/** The failing play, if it has only cards of the battle before; else any that repeats the play before. */
function firstRepeat(plays: Plays, failure: Failure): number | undefined {
  const repeats = (play: number, since: number) =>
    SIDES.every((side) => plays.cardsBetween(since, play).includes(plays.card(play, side)));
  if (repeats(failure.play, failure.since)) return failure.play;
  return sampleOf(plays).find((play) => repeats(play, play - 1));
}

/** Looks, up to a play, for a card that was not understood or that the pattern left out. */
export function missedCard(plays: Plays, last: number): DoubtAt | undefined {
  const { output, spelling } = plays;
  let play = 0;
  for (const { at, text, isKept } of output.lines(plays.place(0))) {
    if (at > plays.place(last, "B")) break;
    while (plays.place(play, "B") < at && play < last) play++;
    if (isKept && spelling.hasLoneSuit(text)) return { doubt: "unknown-spelling", at };
    const leftOut = isKept ? [] : spelling.cardsIn(text).map(({ card }) => card);
    // A line with more than two different cards lists a hand or a capture, and is no play.
    if (leftOut.length === 0 || new Set(leftOut).size > 2) continue;
    // Between a play's two lines, any other card may be the other side's, with one side read as both.
    const isInPlay = plays.place(play) < at;
    const nearby = plays.cardsBetween(isInPlay ? play : play - PLAYS_ECHOED, play + 1);
    if (leftOut.some((card) => !nearby.includes(card))) return { doubt: "plays-left-out", at };
  }
  return undefined;
}

/** The cards of any whole rank or suit that is missing from enough plays to have shown every card. */
function cardsNeverSeen(plays: Plays, { deck, ace }: Way): readonly CardCode[] {
  const seen = new Set(plays.cardsBetween(0, SAMPLE).flatMap(({ rank, suit }) => [rank, suit]));
  // A program that plays the same few cards over and over has a fault of another kind.
  const isVaried = new Set(plays.cardsBetween(0, SAMPLE)).size * 2 >= deck;
  if (plays.length < deck / 2 || !isVaried) return [];
  return codesOf(
    cardsOfDeck(deck, ace).filter(({ rank, suit }) => !seen.has(rank) || !seen.has(suit)),
  );
}

/** Whether the higher card is always printed first, or always last. Aces could be either. */
function isOneSided(plays: Plays, { ace }: Way): boolean {
  const leads = sampleOf(plays)
    .map((play) => [plays.card(play, "A"), plays.card(play, "B")] as const)
    .filter((cards) => cards.every(({ rank }) => rank !== "A"))
    .map(([ofA, ofB]) => Math.sign(ofA.compareTo(ofB, ace)))
    .filter((lead) => lead !== 0);
  return leads.length >= TOO_ONE_SIDED && new Set(leads).size === 1;
}

/** Whether the words before the first play's two cards, such as the players' names, often trade places. */
function doNamesSwap(plays: Plays): boolean {
  const [first, ...later] = sampleOf(plays).map((play) => {
    const { A, B } = plays.textsBefore(play);
    const [ofA, ofB] = [wordsOf(A), wordsOf(B)];
    return {
      A: ofA.filter((word) => !ofB.includes(word)),
      B: ofB.filter((word) => !ofA.includes(word)),
    };
  });
  const swapped = later.filter(
    ({ A, B }) =>
      A.some((word) => first?.B.includes(word)) && B.some((word) => first?.A.includes(word)),
  );
  return swapped.length * 10 > later.length;
}

function sampleOf(plays: Plays): number[] {
  return Array.from({ length: Math.min(plays.length, SAMPLE) }, (_, play) => play);
}

/** A number may name a player, but a higher one is a count of cards or of rounds. */
function wordsOf(text: string): string[] {
  return text.match(/\p{L}+|(?<!\d)[012](?!\d)/gu) ?? [];
}
