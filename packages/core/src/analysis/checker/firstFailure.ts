import { cardsOfDeck } from "../../cards/baralho.js";
import type { AceOrder, CartaBaralho, Rank, Suit } from "../../cards/cartaBaralho.js";
import { type BySide, bySide, SIDES, type Side } from "../../game/sides.js";
import { type ComingBack, type Group, groupOf, Holding, merged } from "./holding.js";
import type { Plays } from "./plays.js";
import type { Illegal } from "./verdict.js";

/** A way to play War, right or wrong, as far as it decides which plays can happen. */
export interface Way {
  readonly deck: number;
  readonly ace: AceOrder;
  /** The weakest first. */
  readonly ranks: readonly Rank[];
  readonly maxBattles: number | null;
  readonly comingBack: ComingBack;
  /** Whether a hand is refilled as soon as it is empty, before that battle's cards are won. */
  readonly refillsEarly: boolean;
  /** What becomes of two equal ranks. A side takes them, or suits, the weakest first, break the tie. */
  readonly ties: "stay" | "go-back" | "lost" | Side | readonly Suit[];
  readonly faceDown?: FaceDown;
}

/** How many cards a side lays unprinted after a tie, given how many it and the other can spare. */
export type FaceDown = (own: number, other: number) => number;

/** The first play that cannot happen. */
export interface Failure {
  /** From 0. */
  readonly play: number;
  readonly side: Side;
  readonly reason: Illegal["reason"] | "game-over";
  readonly could: readonly CartaBaralho[];
  /** The play with which this battle, or else the one before it, began. */
  readonly since: number;
  /** Who last won each card. */
  readonly owners: ReadonlyMap<CartaBaralho, Side>;
}

/** Follows the plays under one way of playing. Undefined if they can all happen. */
export function firstFailure(plays: Plays, way: Way): Failure | undefined {
  const deck = cardsOfDeck(way.deck, way.ace);
  const unseen = new Set(deck);
  const holdings = bySide(() => new Holding(way.deck / 2, way.comingBack));
  const owners = new Map<CartaBaralho, Side>();
  let held: Group[] = [];
  let [battles, since] = [0, 0];

  for (let play = 0; play < plays.length; play++) {
    const fail = (side: Side, reason: Failure["reason"], could: Iterable<CartaBaralho> = []) =>
      ({ play, side, reason, could: [...could], since, owners }) satisfies Failure;
    const beaten = SIDES.find((side) => !holdings[side].next());
    if (beaten) return fail(beaten, "game-over");
    if (battles === way.maxBattles) return fail("A", "past-the-limit");

    for (const side of SIDES) {
      const [card, next] = [plays.card(play, side), holdings[side].next()];
      if (!next?.cards.includes(card)) {
        if (!next?.hasUnseen) return fail(side, "not-next", next?.cards);
        if (!unseen.delete(card))
          return fail(side, deck.includes(card) ? "seen-before" : "not-in-deck", unseen);
      }
      holdings[side].play(card);
      if (way.refillsEarly) holdings[side].next();
    }

    if (held.length === 0) since = play;
    const [ofA, ofB] = [plays.card(play, "A"), plays.card(play, "B")];
    const winner = winnerOf(ofA, ofB, way);
    if (winner || way.ties === "stay") held.push(groupOf(ofA, ofB));
    if (winner) {
      const capture = merged(held);
      for (const card of capture.cards) owners.set(card, winner);
      holdings[winner].take(capture);
      held = [];
      battles++;
    } else if (way.ties === "go-back") {
      holdings.A.take(groupOf(ofA));
      holdings.B.take(groupOf(ofB));
    } else if (way.faceDown) held.push(...layFaceDown(holdings, way.faceDown));
  }
  return undefined;
}

function layFaceDown({ A, B }: BySide<Holding>, faceDown: FaceDown): Group[] {
  // Each keeps a card to break the tie with.
  const [ofA, ofB] = [A.size - 1, B.size - 1];
  return [...A.layFaceDown(faceDown(ofA, ofB)), ...B.layFaceDown(faceDown(ofB, ofA))];
}

function winnerOf(ofA: CartaBaralho, ofB: CartaBaralho, { ranks, ties }: Way): Side | null {
  const bySuit = typeof ties === "string" ? 0 : ties.indexOf(ofA.suit) - ties.indexOf(ofB.suit);
  const lead = ranks.indexOf(ofA.rank) - ranks.indexOf(ofB.rank) || bySuit;
  if (lead === 0) return ties === "A" || ties === "B" ? ties : null;
  return lead > 0 ? "A" : "B";
}
