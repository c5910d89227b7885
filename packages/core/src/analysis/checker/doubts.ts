import { cardsOfDeck } from "../../cards/baralho.js";
import { toCodes } from "../../cards/cartaBaralho.js";
import { SIDES } from "../../game/sides.js";
import type { DoubtAt, Plays } from "./plays.js";
import type { Failure, Variant } from "./replay.js";
import { findSecondGame } from "./secondGame.js";

/** How many plays are looked at to see how the program usually prints. */
const SAMPLE = 200;

/** A side with no luck loses this many battles in a row once in 4,000 games. */
const TOO_ONE_SIDED = 12;

/** One play in 17 is a tie, so this many without one come once in 100 games. */
const TOO_LONG_UNTIED = 76;

/** A card that is printed again, as won or held, was played no longer ago than this. */
const PLAYS_ECHOED = 6;

/** A reason to think that a play fails because the output was misread, and not the game misplayed. */
export function findDoubt(plays: Plays, failure: Failure, variant: Variant): DoubtAt | undefined {
  const { play, since } = failure;
  const lastBattle = plays.cardsBetween(since, play);
  if (SIDES.every((side) => lastBattle.includes(plays.card(play, side))))
    return { doubt: "play-repeated", at: plays.place(play) };
  // Sides that change places scatter the cards as a new deal does, so this is asked first.
  const swap = findSwappedSides(plays, variant);
  if (swap) return swap;
  const secondGame = findSecondGame(plays, failure, variant);
  if (secondGame !== undefined) return { doubt: "second-game", at: plays.place(secondGame) };
  return findMissedCard(plays, play) ?? findUnprintedCards(plays, variant);
}

/** A doubt if the card that is printed first does not always seem to be the same player's. */
export function findSwappedSides(plays: Plays, variant: Variant): DoubtAt | undefined {
  return isOneSided(plays, variant) || doNamesSwap(plays)
    ? { doubt: "sides-change-places" }
    : undefined;
}

/** Looks, up to a play, for a card that was not understood or that the pattern left out. */
export function findMissedCard(plays: Plays, last: number): DoubtAt | undefined {
  const { output } = plays;
  let play = 0;
  for (const { at, text, cards, isSelected } of output.lines(plays.place(0))) {
    if (at > plays.place(last, "B")) break;
    while (plays.place(play, "B") < at && play < last) play++;
    if (isSelected && output.spelling.hasLoneSuit(text)) return { doubt: "unknown-spelling", at };
    const leftOut = isSelected ? [] : cards.map(({ card }) => card);
    // A line with more than two different cards lists a hand or a capture, and is no play.
    if (leftOut.length === 0 || new Set(leftOut).size > 2) continue;
    // Between a play's two lines, any other card may be the other side's, with one side read as both.
    const isInPlay = plays.place(play) < at;
    const nearby = plays.cardsBetween(isInPlay ? play : play - PLAYS_ECHOED, play + 1);
    if (leftOut.some((card) => !nearby.includes(card))) return { doubt: "plays-left-out", at };
  }
  return undefined;
}

/** Looks for a whole rank or suit, or for ties, missing from enough plays to have shown them. */
function findUnprintedCards(plays: Plays, { deck, ace }: Variant): DoubtAt | undefined {
  const cards = new Set(plays.cardsBetween(0, SAMPLE));
  // A program that plays the same few cards over and over has an error of another kind.
  if (plays.length < deck / 2 || cards.size < deck / 2) return undefined;
  const seen = new Set([...cards].flatMap(({ rank, suit }) => [rank, suit]));
  const unseen = cardsOfDeck(deck, ace).filter(
    ({ rank, suit }) => !seen.has(rank) || !seen.has(suit),
  );
  if (unseen.length > 0) return { doubt: "cards-never-seen", unseen: toCodes(unseen) };
  return plays.length >= TOO_LONG_UNTIED && !plays.hasTie() ? { doubt: "no-ties" } : undefined;
}

/** Whether the higher card is always printed first, or always last. Aces could be either. */
function isOneSided(plays: Plays, { ace }: Variant): boolean {
  const leads = samplePlays(plays)
    .map((play) => [plays.card(play, "A"), plays.card(play, "B")] as const)
    .filter((cards) => cards.every(({ rank }) => rank !== "A"))
    .map(([ofA, ofB]) => Math.sign(ofA.compareTo(ofB, ace)))
    .filter((lead) => lead !== 0);
  return leads.length >= TOO_ONE_SIDED && new Set(leads).size === 1;
}

/** Whether the words before the first play's two cards, such as the players' names, often trade places. */
function doNamesSwap(plays: Plays): boolean {
  const [first, ...later] = samplePlays(plays).map((play) => plays.textsBefore(play));
  const [ofA, ofB] = [splitWords(first?.A ?? ""), splitWords(first?.B ?? "")];
  const isOnlyA = (word: string) => ofA.includes(word) && !ofB.includes(word);
  const isOnlyB = (word: string) => ofB.includes(word) && !ofA.includes(word);
  const swapped = later.filter(
    ({ A, B }) => splitWords(A).some(isOnlyB) && splitWords(B).some(isOnlyA),
  );
  return swapped.length * 10 > later.length;
}

function samplePlays(plays: Plays): number[] {
  return Array.from({ length: Math.min(plays.length, SAMPLE) }, (_, play) => play);
}

/** A number may name a player, but a higher one is a count of cards or of rounds. */
function splitWords(text: string): string[] {
  return text.match(/\p{L}+|(?<!\d)[012](?!\d)/gu) ?? [];
}
