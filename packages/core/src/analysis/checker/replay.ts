import { cardsOfDeck } from "../../cards/baralho.js";
import type { AceOrder, CartaBaralho, Rank, Suit } from "../../cards/cartaBaralho.js";
import { type BySide, bySide, SIDES, type Side } from "../../game/sides.js";
import { type ComingBack, type Group, Holding, knownGroup, mergeGroups } from "./holding.js";
import type { Plays } from "./plays.js";
import type { Illegal, Possible } from "./verdict.js";

/** The rules that a program follows, right or wrong. Lists only those that limit its plays. */
export interface Variant {
  readonly deck: number;
  readonly ace: AceOrder;
  /** The weakest first. */
  readonly ranks: readonly Rank[];
  readonly maxBattles: number | null;
  readonly comingBack: ComingBack;
  /** Whether a hand is refilled as soon as it is empty, before that battle's cards are won. */
  readonly refillsEarly: boolean;
  /**
   * What happens to tied cards. A side takes them all; a list of suits, weakest first, breaks the
   * tie.
   */
  readonly ties: "stay" | "go-back" | "lost" | Side | readonly Suit[];
  /** How many cards each side lays without printing them after a tie. */
  readonly faceDown: number;
  /** When a side is short of cards: it lays fewer, both sides lay fewer, or neither lays any. */
  readonly whenShort: "fewer" | "both-fewer" | "none";
}

/** The first play that cannot happen. */
export interface Failure {
  /** The play's index, from 0. */
  readonly play: number;
  readonly side: Side;
  readonly reason: Illegal["reason"] | "game-over";
  readonly could: readonly CartaBaralho[];
  /** The first play of this battle, or of the previous one if this play starts a battle. */
  readonly since: number;
  /** Who last won each card. */
  readonly owners: ReadonlyMap<CartaBaralho, Side>;
}

/** The state of the game after its last play. */
export type FinalState = Pick<
  Possible,
  "verdict" | "isOver" | "battles" | "isDealUsedUp" | "cardsLeft"
>;

/** Replays the plays under one variant. Returns the first failure, or else the final state. */
export function replay(plays: Plays, variant: Variant): Failure | FinalState {
  const deck = cardsOfDeck(variant.deck, variant.ace);
  const unseen = new Set(deck);
  const holdings = bySide(() => new Holding(variant.deck / 2, variant.comingBack));
  const owners = new Map<CartaBaralho, Side>();
  let held: Group[] = [];
  let [battles, since, isTied] = [0, 0, false];

  for (let play = 0; play < plays.length; play++) {
    const fail = (side: Side, reason: Failure["reason"], could: CartaBaralho[] = []) =>
      ({ play, side, reason, could, since, owners }) satisfies Failure;
    const beaten = SIDES.find((side) => !holdings[side].next());
    if (beaten) return fail(beaten, "game-over");
    if (battles === variant.maxBattles) return fail("A", "past-the-limit");

    if (isTied && variant.faceDown > 0) held.push(...layFaceDown(holdings, variant));
    for (const side of SIDES) {
      const [card, next] = [plays.card(play, side), holdings[side].next()];
      if (!next?.cards.includes(card) && !(next?.hasUnseen && unseen.delete(card))) {
        const could = [...(next?.cards ?? []), ...(next?.hasUnseen ? unseen : [])];
        if (holdings[side].laid >= variant.deck / 2) return fail(side, "not-next", could);
        return fail(side, deck.includes(card) ? "seen-before" : "not-in-deck", could);
      }
      holdings[side].play(card);
      if (variant.faceDown > 0) for (const each of SIDES) holdings[each].ruleOut(card);
      if (variant.refillsEarly) holdings[side].next();
    }

    if (held.length === 0) since = play;
    const [ofA, ofB] = [plays.card(play, "A"), plays.card(play, "B")];
    const winner = findWinner(ofA, ofB, variant);
    isTied = winner === null;
    if (winner || variant.ties === "stay") held.push(knownGroup(ofA, ofB));
    if (winner) {
      const capture = mergeGroups(held);
      for (const card of capture.cards) owners.set(card, winner);
      holdings[winner].take(capture);
      held = [];
      battles++;
    } else if (variant.ties === "go-back") {
      holdings.A.take(knownGroup(ofA));
      holdings.B.take(knownGroup(ofB));
    }
  }

  const cardsLeft = bySide((side) => holdings[side].size);
  const needed = isTied ? variant.faceDown + 1 : 1;
  const dealtLeft = variant.deck / 2 - Math.max(holdings.A.laid, holdings.B.laid);
  return {
    verdict: dealtLeft < 0 ? "possible" : "too-short",
    isOver: battles === variant.maxBattles || Math.min(cardsLeft.A, cardsLeft.B) < needed,
    battles,
    isDealUsedUp: dealtLeft < needed,
    cardsLeft,
  };
}

function layFaceDown(holdings: BySide<Holding>, { faceDown, whenShort }: Variant): Group[] {
  // Each side keeps a card to break the tie with.
  const spare = bySide((side) => Math.min(faceDown, holdings[side].size - 1));
  const least = Math.min(spare.A, spare.B);
  if (whenShort === "none" && least < faceDown) return [];
  return SIDES.flatMap((side) =>
    holdings[side].layFaceDown(whenShort === "fewer" ? spare[side] : least),
  );
}

function findWinner(ofA: CartaBaralho, ofB: CartaBaralho, { ranks, ties }: Variant): Side | null {
  const bySuit = typeof ties === "string" ? 0 : ties.indexOf(ofA.suit) - ties.indexOf(ofB.suit);
  const lead = ranks.indexOf(ofA.rank) - ranks.indexOf(ofB.rank) || bySuit;
  if (lead === 0) return ties === "A" || ties === "B" ? ties : null;
  return lead > 0 ? "A" : "B";
}
