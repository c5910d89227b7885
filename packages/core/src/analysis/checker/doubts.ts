import { cardsOfDeck } from "../../cards/baralho.js";
import { toCodes } from "../../cards/cartaBaralho.js";
import { SIDES } from "../../game/sides.js";
import type { DoubtAt, Plays } from "./plays.js";
import type { Failure, Variant } from "./replay.js";
import { findSecondGame } from "./secondGame.js";

/** How many plays to sample to learn how the program usually prints. */
const SAMPLE = 200;

/** A given side loses this many battles in a row by chance only once in 4,000 tries. */
const TOO_ONE_SIDED = 12;

/** One play in 17 is a tie, so only one game in 100 goes this many plays without one. */
const TOO_LONG_UNTIED = 76;

/** A program may reprint a card, as won or held, up to this many plays after it was played. */
const PLAYS_ECHOED = 6;

/** Looks for signs that a play failed because the checker misread the output. */
export function findDoubt(plays: Plays, failure: Failure, variant: Variant): DoubtAt | undefined {
  const { play, since } = failure;
  const lastBattle = plays.cardsBetween(since, play);
  if (SIDES.every((side) => lastBattle.includes(plays.card(play, side))))
    return { doubt: "play-repeated", at: plays.place(play) };
  // Swapped sides look like a new deal, so check for them before checking for a second game.
  const swap = findSwappedSides(plays, variant);
  if (swap) return swap;
  const secondGame = findSecondGame(plays, failure, variant);
  if (secondGame !== undefined) return { doubt: "second-game", at: plays.place(secondGame) };
  return findMissedCard(plays, play) ?? findUnprintedCards(plays, variant);
}

/**
 * Returns a doubt if the program does not seem to print the same player's card first every time.
 */
export function findSwappedSides(plays: Plays, variant: Variant): DoubtAt | undefined {
  return isOneSided(plays, variant) || doNamesSwap(plays)
    ? { doubt: "sides-change-places" }
    : undefined;
}

/** Looks, up to play `last`, for a card that was not recognized or that the pattern left out. */
export function findMissedCard(plays: Plays, last: number): DoubtAt | undefined {
  const { output } = plays;
  let play = 0;
  for (const { at, text, cards, isSelected } of output.lines(plays.place(0))) {
    if (at > plays.place(last, "B")) break;
    while (plays.place(play, "B") < at && play < last) play++;
    if (isSelected && output.spelling.hasLoneSuit(text)) return { doubt: "unknown-spelling", at };
    const leftOut = isSelected ? [] : cards.map(({ card }) => card);
    // A line with more than two different cards lists a hand or a capture, so it is not a play.
    if (leftOut.length === 0 || new Set(leftOut).size > 2) continue;
    // A card left out between a play's two lines suggests that the pattern matches only one side.
    const isInPlay = plays.place(play) < at;
    const nearby = plays.cardsBetween(isInPlay ? play : play - PLAYS_ECHOED, play + 1);
    if (leftOut.some((card) => !nearby.includes(card))) return { doubt: "plays-left-out", at };
  }
  return undefined;
}

/** Looks for a rank or suit that never appears, or a lack of ties, if there are enough plays. */
function findUnprintedCards(plays: Plays, { deck, ace }: Variant): DoubtAt | undefined {
  const cards = new Set(plays.cardsBetween(0, SAMPLE));
  // A program that plays the same few cards over and over has an error of another kind.
  if (plays.length < deck / 2 || cards.size < deck / 2) return undefined;
  const seen = new Set([...cards].flatMap(({ rank, suit }) => [rank, suit]));
  const unseen = cardsOfDeck(deck, ace).filter(
    ({ rank, suit }) => !seen.has(rank) || !seen.has(suit),
  );
  if (unseen.length > 0) return { doubt: "cards-never-seen", unseen: toCodes(unseen) };
  return plays.length >= TOO_LONG_UNTIED && plays.firstTie() === undefined
    ? { doubt: "no-ties" }
    : undefined;
}

/**
 * Whether the higher card is always printed first, or always last. Aces are skipped, since they may
 * be high or low.
 */
function isOneSided(plays: Plays, { ace }: Variant): boolean {
  const leads = samplePlays(plays)
    .map((play) => [plays.card(play, "A"), plays.card(play, "B")] as const)
    .filter((cards) => cards.every(({ rank }) => rank !== "A"))
    .map(([ofA, ofB]) => Math.sign(ofA.compareTo(ofB, ace)))
    .filter((lead) => lead !== 0);
  return leads.length >= TOO_ONE_SIDED && new Set(leads).size === 1;
}

/**
 * Whether the words before the first play's two cards, such as the players' names, often trade
 * places.
 */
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

/** Keeps 0, 1 and 2, which may name a player. Higher numbers count cards or rounds. */
function splitWords(text: string): string[] {
  return text.match(/\p{L}+|(?<!\d)[012](?!\d)/gu) ?? [];
}
